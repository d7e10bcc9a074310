package games

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/threat"
)

var threatGame = game{
	about: About{
		Title:    "CARDS",
		Summary:  "You are one hero of a party, and your deck is your life.",
		Variants: heroVariants,
		Example:  "attack ogre 7C",
		Rules:    "docs/rules/threat.html",
		Terms: []Term{
			term("A hero's life. Each card that you play and each point of damage takes one from it, and rest brings none back.", "Deck"),
			term("A foe's number in each suit. It counts as a card that the foe can always play, but the referee may play a real card in its place.", "Rating"),
			term("A card's number, with a jack 11, a queen 12, a king 13, and an ace or a joker 14, plus any bonus.", "Worth"),
			term("A defence holds if it is worth more than the attack. If not, the difference is the damage, and is at least 1.", "Hold", "defence"),
			term("Needing one more card of the same suit. The lowest of them must succeed.", "Difficult"),
			term("A special move, which may cost further cards.", "Trick"),
			term("With an empty deck a hero can only defend, and with no hand either is dead.", "Disabled"),
			term("A group of the weakest foes that acts as one. Each point of damage kills a member.", "Gang", "fodder"),
			term("A bonus on the next play.", "Boon"),
			term("Experience points, which raise a hero's level after the Adventure.", "XP"),
		},
		HowToPlay: []string{
			"Win every fight of the Adventure. The library plays your friends, and the referee who runs the foes.",
			"You attack and defend by playing a card of the suit that is called for, or two of one other suit, of which the lower counts.",
			"A defence must beat the attack. If it does not, the difference is the damage. An attack of two cards hits by the lower, and does damage by the higher.",
			"The referee has a hidden hand, and may spend its cards to better any foe's rating.",
			"Every card that you play or lose is gone until the Adventure ends, so spend only what is worth it. Passing costs nothing.",
			"Click your cards to see only the moves that use them, or a hero or a foe for what it can do.",
			"An adventure file, such as one from the Pacing page, seats you as its first hero.",
		},
	},
	start: func(r dice.Rand, setup Setup) (_ match.Match, err error) {
		scenario := threat.SampleScenario()
		if setup.File != nil {
			if scenario, err = threat.ParseScenario(setup.File); err != nil {
				return match.Match{}, err
			}
		}
		first, err := scenario.Start(r)
		return match.New(first), err
	},
	seats:    heroSeat,
	load:     match.Load[threat.Game],
	opponent: func(uint64) match.Agent { return match.NewAgent(threat.Thrifty) },
	headings: []string{"fight began", "round began", "fight ended"},
	look:     viewed[threat.View]{table: threatTable, hint: threatHint, point: threatPoint},
}

// heroVariants has a variant for each hero of the sample, in the order of their seats.
var heroVariants = func() (variants []string) {
	for _, hero := range threat.SampleScenario().Party {
		variants = append(variants, "As "+hero.Name)
	}
	return variants
}()

func heroSeat(_ match.Match, setup Setup) []int {
	if setup.File != nil {
		return []int{1}
	}
	return []int{1 + slices.Index(heroVariants, setup.Name)}
}

func threatHint(ctx context.Context, r dice.Rand, v threat.View) (Offer, error) {
	m, err := threat.Thrifty.Choose(ctx, r, v)
	return Offer{Text: "A thrifty hero would play:", Moves: buttons(v, m)}, err
}

// threatFacts are the facts that a view has only in its JSON.
type threatFacts struct {
	Seat, Round   int
	Encounter     struct{ Number, Of, Reserves int }
	Players, Foes []struct {
		Number    int
		Abilities []string
	}
}

func readThreatFacts(v threat.View) (facts threatFacts) {
	data, _ := json.Marshal(v) // a view always marshals, and in this form
	_ = json.Unmarshal(data, &facts)
	return facts
}

func threatTable(v threat.View, _ history) Table {
	facts := readThreatFacts(v)
	t := Table{
		Clock:      fmt.Sprintf("Fight %d of %d, round %d", facts.Encounter.Number, facts.Encounter.Of, facts.Round),
		Sides:      threatSides(v, facts),
		Selections: threatSelections(v),
	}
	if v.Downtime() {
		return t
	}
	if p, ok := v.Pending(); ok {
		t.Rows = append(t.Rows, Row{Title: "The attack on you", Text: p.String(), Cards: faces(p.Worth.Cards.Cards(), playingCard)})
	}
	hero := v.Heroes()[facts.Seat-1]
	t.Rows = append(t.Rows, Row{
		Title:    "You, " + hero.Name,
		Counters: []Counter{{"in your deck", hero.Cards.Deck}},
		Cards:    faces(v.Hand().Cards(), playingCard),
		Key:      facts.Players[facts.Seat].Abilities,
	})
	return t
}

func threatSides(v threat.View, facts threatFacts) []Side {
	party, foes := Side{Title: "The party"}, Side{Title: "The foes"}
	for i, h := range v.Heroes() {
		left := h.Cards.Deck + h.Cards.Hand
		piece := Piece{ID: i + 1, Name: h.Name, Note: count(left, "card") + " left", Active: h.Name == v.Who()}
		if h.Condition != threat.Able {
			piece.Note += ", " + h.Condition.String()
		}
		if i+1 == facts.Seat {
			piece.Name += " (you)"
		}
		piece.Health = new(float64(left) / float64(left+h.Cards.Discards))
		party.Pieces = append(party.Pieces, piece)
	}
	for i, f := range v.Foes() {
		piece := Piece{ID: facts.Foes[i].Number, Name: f.Name, Note: "down", Health: new(float64(f.Left()) / float64(f.DownAt()))}
		if f.Left() > 0 {
			piece.Note = fmt.Sprintf("%d of %d left; rated %v", f.Left(), f.DownAt(), f.Ratings)
		}
		foes.Pieces = append(foes.Pieces, piece)
	}
	if n := facts.Encounter.Reserves; n > 0 {
		foes.Title += fmt.Sprintf(" · %d more to come", n)
	}
	if foes.Pieces == nil {
		return []Side{party}
	}
	return []Side{party, foes}
}

// threatSelections names the cards that each listed move plays.
func threatSelections(v threat.View) map[string][]string {
	selections := map[string][]string{}
	for _, m := range v.AppendMoves(nil) {
		for card := range m.Cards().All() {
			selections[m.String()] = append(selections[m.String()], card.Name())
		}
	}
	return selections
}

// threatPoint describes a hero or a foe, and offers the moves that are aimed at it.
func threatPoint(v threat.View, spot Spot) Offer {
	var said []string
	facts := readThreatFacts(v)
	for i, h := range v.Heroes() {
		if i+1 == spot.Piece {
			said = append([]string{h.String() + "."}, facts.Players[i+1].Abilities...)
		}
	}
	for i, f := range v.Foes() {
		if facts.Foes[i].Number == spot.Piece {
			said = append([]string{f.String() + "."}, facts.Foes[i].Abilities...)
		}
	}
	aimed := slices.DeleteFunc(v.AppendMoves(nil), func(m threat.Move) bool { return m.Target() != spot.Piece })
	return Offer{Text: strings.Join(said, " "), Moves: buttons(v, aimed...)}
}
