package chat

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/expert"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/gamble/strategy"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/septimus"
	"github.com/houserules/houserules/skirmish"
	"github.com/houserules/houserules/skirmish/diagram"
	"github.com/houserules/houserules/threat"
)

// A gameName is a game's command, and its name in a save.
type gameName string

const (
	blackjack    gameName = "blackjack"
	klondike     gameName = "klondike"
	ashlockGame  gameName = "ashlock"
	skirmishGame gameName = "skirmish"
	septimusGame gameName = "septimus"
	cardsGame    gameName = "cards"
)

// A game is all that differs from one game to the next. Package match does the rest.
type game struct {
	name            gameName
	summary, lesson string
	args, example   string   // of its command
	setups          []string // the words of a challenge that choose what is played

	start  func(*call, *table) (match.Match, error)
	load   func([]byte) (match.Match, error)
	agents map[level]match.Agent // who can play for the bot
	usual  level                 // the one that the word "bot" gives

	// picture draws the field, and reports whether the seat needs it for its next choice.
	picture func(m match.Match, seat int) (text string, needed bool)

	// A game for a whole group has roles to choose from, and survivors who can go on.
	roles func(survivors) []player

	// A game with stakes is always against the bot.
	settle  func(*call, match.Match) error
	passive []string // moves that finish a round with no further stake
}

var (
	purseLesson = fmt.Sprintf("\nYou are the rogue, with a purse of %d points to start with in each channel. "+
		"Every coin that you lift becomes a point. See also: help games", freshPurse)
	challengeLesson = "\nGive a member, such as @Bob, to challenge them, say bot to play me, or say neither to leave a seat " +
		"open. See also: help games"
	rolesLesson = "Others then join, and when you type start I play whoever is left. Say bot to start at once. " +
		"Afterwards, say next to go on with the survivors."
)

func games() []game {
	return []game{{
		name: blackjack, summary: "beat the dealer, for the points in your purse", args: "[ANTE PAIR]", example: "2",
		lesson: "Get nearer to 21 than the dealer without going over. The moves are hit, stand, double and split. " +
			"PAIR is a side bet that your first two cards are of one rank. " +
			"The table: " + gamble.Blackjack{}.String() + "." + purseLesson,
		start: startBlackjack, load: match.Load[gamble.BlackjackRound],
		settle: settle[gamble.BlackjackRound], passive: []string{"stand"},
	}, {
		name: klondike, summary: "poker with dice against the bot, for the points in your purse", args: "[quick]", example: "quick",
		lesson: "Make the best five dice from your hidden ones and the shared ones: pairs, three of a kind, a full house " +
			"and so on, but no straights. The moves are check, bet, call, raise and fold. The quick game has five " +
			"hidden dice and one round of bidding." + purseLesson,
		start: startKlondike, load: match.Load[gamble.KlondikeRound],
		agents: map[level]match.Agent{easy: match.NewAgent(bot.Func("easy", strategy.KlondikePlayer{}.Choose))},
		settle: settle[gamble.KlondikeRound], passive: []string{"check", "fold"},
	}, {
		name: ashlockGame, summary: "a card game of deployment and bluff, for two", args: "[bot or easy]", example: "bot",
		lesson: "In each round, put one to three cards face down, claim what they are (truly or not), and commit " +
			"resources. Then you may make a Lore check and read the other player, before you stand or fold. The higher " +
			"army wins what was committed. A liar who loses pays double, and so does anyone caught committing less than " +
			"their cards cost. When resources or cards run out, the richer player wins." + challengeLesson +
			"\nI play as an expert, unless you say easy in place of bot.",
		start: startAshlock, load: match.Load[ashlock.Game], usual: expertLevel,
		agents: map[level]match.Agent{easy: match.NewAgent(bot.Func("easy", ashlock.Opponent{}.Choose)), expertLevel: match.NewAgent(expert.Ashlock(bot.Budget{}))},
	}, {
		name: skirmishGame, summary: "a miniatures battle with tarot cards, for two",
		args: "[duel or ruin, bot or expert]", example: "duel bot", setups: []string{"duel", "ruin"},
		lesson: "Take turns to activate a model, which moves, shoots or claims an objective. Models that meet fight: " +
			"bid chips, then play a tarot card or roll the model's dice, and whoever wins the trick can wound. Hold more " +
			"objectives after the last turn to win. The buttons suggest places to go; for any other, type its place, " +
			"as in: do move 310,420. The duel is short, and the ruin has walls and five models a side." + challengeLesson +
			"\nIn place of bot, say expert for a harder game.",
		start: startSkirmish, load: match.Load[skirmish.Game],
		agents: map[level]match.Agent{easy: match.NewAgent(bot.Func("easy", skirmish.Opponent{}.Choose)), expertLevel: match.NewAgent(expert.Skirmish(bot.Budget{}))},
		picture: func(m match.Match, seat int) (string, bool) {
			v, _ := match.View[skirmish.View](m, seat)
			return diagram.Text(v), v.Phase() == skirmish.Acting
		},
	}, {
		name: septimusGame, summary: "a whole fight on hexes, with morale, a cleric and a rogue, for two or more",
		args: "[ROLES, next, bot]", example: "bot",
		lesson: "A party meets goblins and worg riders in their lair. Whoever starts the fight has the party. Each figure in turn " +
			"may move and take an action, and the cleric may also play a card. The map marks with + where a figure can go. " +
			"Moves can be typed, as in: do move 3,4, or: do attack Grukk. A side with nobody left on the field loses." +
			challengeLesson + ", help fight\nFor a group, name your own figures, as in: septimus Mara, Finch. " +
			"A figure that nobody takes goes with its leader or its side. " + rolesLesson,
		start: startSeptimus, load: match.Load[septimus.Fight], roles: septimusRoles,
		agents: map[level]match.Agent{easy: match.NewAgent(bot.Func("easy", septimus.Opponent{}.Choose))},
		picture: func(m match.Match, seat int) (string, bool) {
			v, _ := match.View[septimus.View](m, seat)
			_, gambling := v.Gamble()
			return v.Map(), !gambling
		},
	}, {
		name: cardsGame, summary: "a CARDS adventure, for a referee and three heroes",
		args: "[ROLES, foes, next, bot]", example: "Wren bot", setups: []string{"foes"},
		lesson: "Three heroes fight their way to Ashlock Keep, playing cards from hidden hands to attack and to defend. Damage " +
			"costs a hero cards from their deck. The referee plays the foes, and sets tasks between fights. Moves can be " +
			"typed, as in: do attack ogre 7C. Say foes to meet this channel's own, one at a time (see: help foe).\n" +
			"Name whom you play: the referee, Brand, Wren or Isolde. " + rolesLesson,
		start: startCards, load: match.Load[threat.Game], roles: cardsRoles,
		agents: map[level]match.Agent{easy: match.NewAgent(threat.Thrifty)},
	}}
}

// gameNamed returns the zero game if there is none of that name.
func gameNamed(name string) game {
	for _, g := range games() {
		if strings.EqualFold(name, string(g.name)) {
			return g
		}
	}
	return game{}
}

func (g game) topic() topic {
	cmd := command(string(g.name), g.args, g.example, "Play "+string(g.name)+": "+g.summary, g.open)
	if g.settle == nil {
		cmd.Member = "opponent"
	}
	return topic{name: cmd.Name, summary: g.summary, lesson: g.lesson, commands: []Command{cmd}}
}

func startBlackjack(c *call, t *table) (match.Match, error) {
	first, second, _ := strings.Cut(tidy(strings.ReplaceAll(t.Setup, ",", " ")), " ")
	bet, err := c.stake().Bet(c.number(cmp.Or(first, "1")), c.number(cmp.Or(second, "0")))
	c.reject(err)
	round, err := gamble.Blackjack{}.Start(c.rand, bet)
	return match.New(round), err
}

func startKlondike(c *call, t *table) (match.Match, error) {
	rules := gamble.Klondike{Quick: strings.EqualFold(t.Setup, "quick")}
	c.need(rules.Quick || t.Setup == "" || strings.EqualFold(t.Setup, "texas"))
	purse := c.stake()
	round, err := rules.Start(c.rand, purse.Points(), min(purse.Points(), house(purse).Points(terms.Technique)))
	return match.New(round), err
}

func startAshlock(c *call, t *table) (match.Match, error) {
	first, err := ashlock.Rules{Names: [2]string{t.Players[0].Name, t.Players[1].Name}}.Start(c.rand)
	if err != nil { // two members may have one name, or a name that the game does not take
		first, err = ashlock.Rules{}.Start(c.rand)
	}
	return match.New(first), err
}

func startSkirmish(c *call, t *table) (match.Match, error) {
	scenario := skirmish.Duel()
	if t.Setup == "ruin" {
		scenario = skirmish.Ruin()
	}
	first, err := skirmish.Rules{}.Start(c.rand, scenario)
	return match.New(first), err
}
