package discord

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"unicode"

	"github.com/bwmarrin/discordgo"

	"github.com/houserules/houserules/examples/chatbot/chat"
)

// An Application is what [Register] needs from Discord's developer portal.
type Application struct {
	ID    string
	Token string // the bot's
	Guild string // the one server to register in, or empty for all
}

// Register replaces the application's slash commands with these.
func Register(ctx context.Context, client *http.Client, app Application, commands []chat.Command) error {
	api := session(client, "Bot "+strings.TrimPrefix(app.Token, "Bot "))
	_, err := api.ApplicationCommandBulkOverwrite(app.ID, app.Guild, slashCommands(commands), discordgo.WithContext(ctx))
	if err != nil {
		return fmt.Errorf("cannot register the commands: %w", err)
	}
	return nil
}

// slashCommands makes a command of two words a subcommand of its first.
func slashCommands(commands []chat.Command) []*discordgo.ApplicationCommand {
	var all []*discordgo.ApplicationCommand
	groups := map[string]*discordgo.ApplicationCommand{}
	for _, cmd := range commands {
		group, name, nested := strings.Cut(cmd.Name, " ")
		if !nested {
			all = append(all, &discordgo.ApplicationCommand{Name: cmd.Name, Description: cmd.Summary, Options: options(cmd)})
			continue
		}
		if groups[group] == nil {
			groups[group] = &discordgo.ApplicationCommand{Name: group, Description: "See /help " + group}
			all = append(all, groups[group])
		}
		groups[group].Options = append(groups[group].Options, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: name, Description: cmd.Summary, Options: options(cmd),
		})
	}
	return all
}

// options gives a command one box for all its text, named after the first word of that.
func options(cmd chat.Command) []*discordgo.ApplicationCommandOption {
	var all []*discordgo.ApplicationCommandOption
	if words := strings.FieldsFunc(cmd.Args, func(r rune) bool { return !unicode.IsLetter(r) }); len(words) > 0 {
		name, description := strings.ToLower(words[0]), strings.Trim(cmd.Args, "[]")
		if name == words[0] { // it is a word to type, and not a name for one
			name = "setup"
		}
		if cmd.Example != "" {
			description += " — such as: " + cmd.Example
		}
		all = append(all, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionString, Name: name, Description: description,
			Required: cmd.NeedsArgs(), MaxLength: chat.MaxText - len(cmd.Name+" "),
		})
	}
	if cmd.Member != "" {
		all = append(all, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionUser, Name: cmd.Member, Description: "Whom you mean: a member, or this bot",
		})
	}
	return all
}
