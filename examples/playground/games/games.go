// Package games plays the library's games for a page that knows no rules. Package match hosts each
// game. This package lays out the person's frame and view as a [Screen] of cards, dice and buttons,
// and the page sends back the move that was clicked.
package games

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/houserules/houserules"
)

// A Name is a game's name in a request and in the page's address.
type Name string

var games = map[Name]*game{
	"blackjack": &blackjackGame,
	"klondike":  &klondikeGame,
	"ashlock":   &ashlockGame,
	"skirmish":  &skirmishGame,
	"septimus":  &septimusGame,
	"cards":     &threatGame,
}

// Names returns the names of the games, in alphabetical order.
func Names() []Name { return slices.Sorted(maps.Keys(games)) }

func (name Name) game() (*game, error) {
	if g, ok := games[name]; ok {
		return g, nil
	}
	return nil, fmt.Errorf("there is no game named %q", name)
}

// About is what a page says of a game before it is played.
type About struct {
	Title     string   `json:"title"`
	Summary   string   `json:"summary"`
	HowToPlay []string `json:"howToPlay"`
	Variants  []string `json:"variants"` // the first is the default
	// Example is a move that could be typed. A game that has one also takes a scenario from a file.
	Example string `json:"example,omitempty"`
	MapKey  string `json:"mapKey,omitempty"` // what the marks on the map mean
	Rules   string `json:"rules"`            // the address of the rule page, within the site
	Terms   []Term `json:"terms,omitempty"`
}

// A Term is a word of a game's own, which the page explains wherever a sentence has it.
type Term struct {
	Words   []string `json:"words"` // its name, and then other words that call for the same meaning
	Meaning string   `json:"meaning"`
}

func term(meaning string, words ...string) Term { return Term{words, meaning} }

// An Action is what a [Request] asks for.
type Action string

// The actions.
const (
	Show  Action = "show"  // the stored game, or a new one if there is none with that seed
	New   Action = "new"   // start again
	Play  Action = "play"  // make a move, and let the other seats answer
	Undo  Action = "undo"  // take back the player's last move
	Hint  Action = "hint"  // suggest a move
	Point Action = "point" // say what a click on the map would do
)

// A Request is one thing that the player did.
type Request struct {
	Name   Name   `json:"name"`
	Action Action `json:"action"`
	// Revision is that of the screen on which the player acted. If another tab has
	// changed the game since, nothing is done.
	Revision int    `json:"revision"`
	Move     string `json:"move"`  // for Play
	Spot     Spot   `json:"spot"`  // for Point
	Setup    *Setup `json:"setup"` // for New; nil means that of the stored game
	Seed     string `json:"seed"`  // from the page's address; empty means at random
}

// A Setup is one of a game's variants, or a scenario file.
type Setup struct {
	Name string `json:"name"`          // of the variant or the file
	File []byte `json:"file,omitzero"` // nil for a variant
}

// A Spot is what is under the pointer on a map. A piece or an objective comes before the place.
type Spot struct {
	Piece     int    `json:"piece"`
	Objective string `json:"objective"`
	X         int    `json:"x"`
	Y         int    `json:"y"`
}

// A Reply has a Screen, or else an Offer for [Hint] and [Point].
type Reply struct {
	Screen *Screen `json:"screen,omitempty"`
	Offer  *Offer  `json:"offer,omitempty"`
	Notice string  `json:"notice,omitempty"`
}

// Describe returns what there is to say about a game.
func Describe(name Name) (About, error) {
	g, err := name.game()
	if err != nil {
		return About{}, err
	}
	return g.about, nil
}

// A Host plays the games, one request at a time. The zero Host is ready to use.
type Host struct {
	// The last session and its text. A long game takes too long to load each time that the
	// pointer moves.
	last     session
	lastText string
}

// Do carries out a request on a stored game, which is empty if there is none. If the game changed,
// it returns the text to store in its place. That text gives away the hidden cards, and the reply
// does not. After an error there is nothing to store.
func (h *Host) Do(ctx context.Context, req Request, stored string) (reply Reply, store string, err error) {
	g, err := req.Name.game()
	if err != nil {
		return Reply{}, "", err
	}
	s := h.last
	if s.game != g || stored != h.lastText {
		if s, err = g.open(ctx, stored); err != nil && req.Action != New {
			return Reply{}, "", fmt.Errorf("the stored game cannot be opened, and is kept until you start a new one: %s", houserules.Reason(err))
		}
	}
	if reply, err = s.do(ctx, req); err != nil {
		return Reply{}, "", err
	}
	if s.unsaved {
		if store, err = s.text(); err != nil {
			return Reply{}, "", err
		}
		stored, s.unsaved = store, false
	}
	h.last, h.lastText = s, stored
	return reply, store, nil
}
