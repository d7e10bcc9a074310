package discord

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/houserules/houserules/examples/chatbot/chat"
)

// Discord's limits on one message.
const (
	maxContent = 2000
	maxLabel   = 38 // by its design guidelines; it refuses more than 80
	maxID      = 100
	maxRows    = 5
	rowLength  = 5
)

const private = discordgo.MessageFlagsEphemeral

// A post is one Discord message.
type post struct {
	content string
	buttons []chat.Button
	flags   discordgo.MessageFlags // private, or 0
	notify  []string               // the IDs of the only users whom it can mention
}

// posts lays out a reply in the order of sending. There is always at least one.
func posts(in *discordgo.Interaction, reply chat.Reply) []post {
	toAll, toSender := split(reply.Public, 0), split(reply.Private, private)
	switch {
	case len(toAll)+len(toSender) == 0:
		return []post{done}
	case in.Type == discordgo.InteractionApplicationCommand:
		// Whoever sees the response to a slash command can see what was typed,
		// and that may be a hidden move.
		return append(toSender, toAll...)
	}
	return append(toAll, toSender...)
}

var done = post{content: "Done.", flags: private}

// split cuts a message into posts that are within the limits, with the buttons last.
func split(m chat.Message, flags discordgo.MessageFlags) []post {
	var all []post
	if m.Notify.ID != "" {
		m.Parts = slices.Concat([]chat.Part{{Markdown: "<@" + m.Notify.ID + ">"}}, m.Parts)
	}
	for _, content := range markdown(m.Parts) {
		all = append(all, post{content: content, flags: flags})
	}
	if m.Notify.ID != "" {
		all[0].notify = []string{m.Notify.ID}
	}
	var fitting []chat.Button
	for _, b := range m.Buttons { // one ID that is too long or repeated would lose the whole message
		if length(b.Command) <= maxID && !slices.ContainsFunc(fitting, func(f chat.Button) bool { return f.Command == b.Command }) {
			fitting = append(fitting, b)
		}
	}
	for buttons := range slices.Chunk(fitting, maxRows*rowLength) {
		if len(all) == 0 || all[len(all)-1].buttons != nil {
			all = append(all, post{content: "More:", flags: flags})
		}
		all[len(all)-1].buttons = buttons
	}
	return all
}

// replacesPanel reports whether the reply is just a player's next choice, which
// can take the place of the private message whose button they pressed.
func replacesPanel(in *discordgo.Interaction, all []post) bool {
	return in.Message != nil && in.Message.Flags&private != 0 &&
		len(all) == 1 && all[0].flags == private && len(all[0].buttons) > 0
}

func (p post) responseData() *discordgo.InteractionResponseData {
	return &discordgo.InteractionResponseData{
		Content: p.content, Components: p.rows(), AllowedMentions: p.mentions(), Flags: p.flags,
	}
}

// mentions is never left out: by default, Discord would alert any user named in the text.
func (p post) mentions() *discordgo.MessageAllowedMentions {
	return &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}, Users: p.notify}
}

func (p post) rows() []discordgo.MessageComponent {
	rows := []discordgo.MessageComponent{}
	for buttons := range slices.Chunk(p.buttons, rowLength) {
		var row discordgo.ActionsRow
		for _, b := range buttons {
			button := discordgo.Button{Label: shorten(b.Label, maxLabel), CustomID: b.Command, Style: discordgo.SecondaryButton}
			row.Components = append(row.Components, button)
		}
		rows = append(rows, row)
	}
	return rows
}
