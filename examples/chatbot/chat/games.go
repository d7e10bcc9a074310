package chat

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/expert"
	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/gamble/strategy"
	"github.com/houserules/houserules/septimus"
	"github.com/houserules/houserules/skirmish"
	"github.com/houserules/houserules/skirmish/diagram"
)

// A gameName is a game's command, and its name in a save.
type gameName string

const (
	blackjack    gameName = "blackjack"
	klondike     gameName = "klondike"
	ashlockGame  gameName = "ashlock"
	skirmishGame gameName = "skirmish"
	septimusGame gameName = "septimus"
)

var gameNames = []gameName{blackjack, klondike, ashlockGame, skirmishGame, septimusGame}

func (name gameName) game() game {
	switch name {
	case blackjack:
		return blackjackDriver()
	case klondike:
		return klondikeDriver()
	case ashlockGame:
		return ashlockDriver()
	case septimusGame:
		return septimusDriver()
	default:
		return skirmishDriver()
	}
}

func roles[V any](names ...string) func(V, int) string {
	return func(_ V, seat int) string { return names[seat] }
}

// only gives the agents of a game that has one opponent.
func only[V any, M comparable](choose func(bot.Rand, V) M) map[level]bot.Agent[V, M] {
	return map[level]bot.Agent[V, M]{basic: bot.Func(opponent.Name, choose)}
}

var purseLesson = fmt.Sprintf("\nYou are the rogue, with a purse of %d points to start with in each channel. "+
	"Every coin that you lift becomes a point. See also: help games", freshPurse)

func blackjackTopic() topic {
	return topic{
		name: "blackjack", summary: "beat the dealer, for the points in your purse",
		lesson: "Get nearer to 21 than the dealer without going over. The moves are hit, stand, double and split. " +
			"PAIR is a side bet that your first two cards are of one rank. " +
			"The table: " + gamble.Blackjack{}.String() + "." + purseLesson,
		commands: []Command{
			{Name: "blackjack", Args: "[ANTE PAIR]", Example: "2", Summary: "Play a round of blackjack", run: playBot(blackjack)},
		},
	}
}

func blackjackDriver() game {
	return driver[gamble.BlackjackRound, gamble.BlackjackView, gamble.BlackjackMove, gamble.BlackjackEvent]{
		start:   startBlackjack,
		parse:   byText[gamble.BlackjackView, gamble.BlackjackMove],
		role:    roles[gamble.BlackjackView]("the rogue", "the dealer"),
		settle:  settle[gamble.BlackjackRound],
		passive: []gamble.BlackjackMove{gamble.BlackjackStand},
	}
}

func startBlackjack(c *call, setup string) (round gamble.BlackjackRound, err error) {
	first, second, _ := strings.Cut(tidy(strings.ReplaceAll(setup, ",", " ")), " ")
	ante, badAnte := number(cmp.Or(first, "1"))
	pair, badPair := number(cmp.Or(second, "0"))
	if err := cmp.Or(badAnte, badPair); err != nil {
		return round, err
	}
	purse, err := c.stake()
	if err != nil {
		return round, err
	}
	bet, err := purse.Bet(ante, pair)
	if err != nil {
		return round, err
	}
	return gamble.Blackjack{}.Start(c.rand, bet)
}

func klondikeTopic() topic {
	return topic{
		name: "klondike", summary: "poker with dice against the bot, for the points in your purse",
		lesson: "Make the best five dice from your hidden ones and the shared ones: pairs, three of a kind, a full house " +
			"and so on, but no straights. The moves are check, bet, call, raise and fold. The quick game has five " +
			"hidden dice and one round of bidding." + purseLesson,
		commands: []Command{
			{Name: "klondike", Args: "[quick]", Example: "quick", Summary: "Play a round of Klondike", run: playBot(klondike)},
		},
	}
}

func klondikeDriver() game {
	return driver[gamble.KlondikeRound, gamble.KlondikeView, gamble.KlondikeMove, gamble.KlondikeEvent]{
		start:   startKlondike,
		parse:   byText[gamble.KlondikeView, gamble.KlondikeMove],
		agents:  only(strategy.KlondikePlayer{}.Choose),
		role:    roles[gamble.KlondikeView]("the rogue", "the foe"),
		settle:  settle[gamble.KlondikeRound],
		passive: []gamble.KlondikeMove{gamble.KlondikeCheck, gamble.KlondikeFold},
	}
}

func startKlondike(c *call, setup string) (round gamble.KlondikeRound, err error) {
	rules := gamble.Klondike{Quick: strings.EqualFold(setup, "quick")}
	if !rules.Quick && setup != "" && !strings.EqualFold(setup, "texas") {
		return round, c.misused()
	}
	purse, err := c.stake()
	if err != nil {
		return round, err
	}
	return rules.Start(c.rand, purse.Points(), min(purse.Points(), house(purse).Points(terms.Technique)))
}

const challengeLesson = "\nGive a member, such as @Bob, to challenge them, say bot to play me, or say neither to leave a seat " +
	"open. See also: help games"

func ashlockTopic() topic {
	return topic{
		name: "ashlock", summary: "a card game of deployment and bluff, for two",
		lesson: "In each round, put one to three cards face down, claim what they are (truly or not), and commit " +
			"resources. Then you may make a Lore check and read the other player, before you stand or fold. The higher " +
			"army wins what was committed. A liar who loses pays double, and so does anyone caught committing less than " +
			"their cards cost. When resources or cards run out, the richer player wins." + challengeLesson +
			"\nI play as an expert, unless you say easy in place of bot.",
		commands: []Command{
			{
				Name: "ashlock", Args: "[bot or easy]", Example: "bot", Summary: "Play Ashlock",
				Challenge: true, run: challenge(ashlockGame, expertLevel),
			},
		},
	}
}

func ashlockDriver() game {
	return driver[ashlock.Game, ashlock.View, ashlock.Move, ashlock.Event]{
		start: func(c *call, _ string) (ashlock.Game, error) { return ashlock.Rules{}.Start(c.rand) },
		parse: byText[ashlock.View, ashlock.Move],
		agents: map[level]bot.Agent[ashlock.View, ashlock.Move]{
			basic:       bot.Func("basic", ashlock.Opponent{}.Choose),
			expertLevel: expert.Ashlock(bot.Budget{}),
		},
		describe: ashlock.View.Narrate,
		narrate:  ashlock.Event.Narrate,
	}
}

func skirmishTopic() topic {
	return topic{
		name: "skirmish", summary: "a miniatures battle with tarot cards, for two",
		lesson: "Take turns to activate a model, which moves, shoots or claims an objective. Models that meet fight: " +
			"bid chips, then play a tarot card or roll the model's dice, and whoever wins the trick can wound. Hold more " +
			"objectives after the last turn to win. The buttons suggest places to go; for any other, type the likes " +
			"of: do move 310,420. The duel is short, and the ruin has walls and five models a side." + challengeLesson +
			"\nIn place of bot, say expert for a harder game, or easy for a gentler one.",
		commands: []Command{{
			Name: "skirmish", Args: "[duel or ruin, bot or easy or expert]", Example: "duel bot", Summary: "Fight a skirmish",
			Challenge: true, run: challenge(skirmishGame, routing, "duel", "ruin"),
		}},
	}
}

func skirmishDriver() game {
	return driver[skirmish.Game, skirmish.View, skirmish.Move, skirmish.Event]{
		start: startSkirmish,
		parse: skirmish.View.ParseMove,
		agents: map[level]bot.Agent[skirmish.View, skirmish.Move]{
			basic:       bot.Func("basic", skirmish.Opponent{}.Choose),
			routing:     bot.Func("routes", skirmish.Opponent{}.Choose),
			expertLevel: expert.Skirmish(bot.Budget{}),
		},
		role:     func(v skirmish.View, seat int) string { return v.Player(seat).Name },
		label:    skirmish.View.Label,
		draw:     diagram.Text,
		needsMap: func(v skirmish.View) bool { return v.Phase() == skirmish.Acting },
	}
}

func startSkirmish(c *call, setup string) (skirmish.Game, error) {
	if setup == "ruin" {
		return skirmish.Rules{}.Start(c.rand, skirmish.Ruin())
	}
	return skirmish.Rules{}.Start(c.rand, skirmish.Duel())
}

func septimusTopic() topic {
	return topic{
		name: "septimus", summary: "a whole fight on hexes, with morale, a cleric and a rogue on one clock, for two",
		lesson: "A party meets goblins and worg riders in their lair. Whoever starts the fight has the party. Each figure in turn " +
			"may move and take an action, and the cleric may also play a card. The map marks with + where a figure can go. " +
			"Moves can be typed, as in: do move 3,4, or: do attack Grukk. A side with nobody left on the field loses." +
			challengeLesson + ", help fight",
		commands: []Command{{
			Name: "septimus", Args: "[bot]", Example: "bot", Summary: "Fight in the goblins' lair",
			Challenge: true, run: challenge(septimusGame, basic),
		}},
	}
}

func septimusDriver() driver[septimus.Fight, septimus.View, septimus.Move, septimus.Event] {
	return driver[septimus.Fight, septimus.View, septimus.Move, septimus.Event]{
		start: func(c *call, _ string) (septimus.Fight, error) {
			return septimus.Rules{}.Start(c.rand, septimus.Lair())
		},
		parse:  septimus.View.ParseMove,
		agents: only(septimus.Opponent{}.Choose),
		role: func(v septimus.View, seat int) string {
			name, _ := v.Side(seat)
			return name
		},
		label:   septimus.View.Label,
		menuOf:  septimusMenu,
		explain: previewCard,
		draw:    septimus.View.Map,
		needsMap: func(v septimus.View) bool {
			_, gambling := v.Gamble()
			return !gambling
		},
	}
}

// septimusMenu sorts the moves of a turn, which can be over a hundred.
func septimusMenu(m septimus.Move) string {
	switch m.Kind {
	case septimus.TravelMove:
		return "Move"
	case septimus.PlayMove:
		return cardMenu(m.Card.Card)
	case septimus.GambleMove:
		return "Gamble"
	case septimus.DirectMove:
		return "Direct"
	case septimus.DispelMove:
		return "Dispel"
	case septimus.SlideMove:
		return "Slide"
	}
	return ""
}

func cardMenu(card deck.Card) string { return "Play " + card.String() }

// previewCard says what the card of an open menu would do and cost.
func previewCard(v septimus.View, menuName string) (lines []string) {
	for _, preview := range v.Previews() {
		if cardMenu(preview.Move.Card) == menuName {
			lines = append(lines, preview.String())
		}
	}
	return lines
}
