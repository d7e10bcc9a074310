package threat

import (
	"fmt"
	"log/slog"
	"reflect"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// MaxFoes is the most foes that stand at once. A gang counts as one.
const MaxFoes = 24

// maxHeroes is the most heroes in a party.
const maxHeroes = 12

// An Adventure is a party with its cards, the foes before it, the referee's cards,
// and the experience earned so far. It comes from [Rules.Start] or [Rules.Deal]; the
// zero Adventure refuses every step.
//
// It is immutable. Each step returns the next Adventure and a [Result], or else the
// same Adventure and an error that matches [ErrIllegal], before any chance is used.
// Heroes and foes go by name, whatever its case and spacing. The host decides whose
// turn it is, and says when a round is over.
//
// An Adventure knows every hand, so show players a [View].
type Adventure struct {
	rules    Rules
	step     int
	downtime bool
	heroes   []hero
	foes     []foe
	referee  piles
	waiting  pendingAttack // zero unless an attack waits for its defence

	// fellingBlows is set in an Adventure from a version 1 save, in which a foe's added damage can
	// fell a hero with a full deck.
	fellingBlows bool
}

type hero struct {
	Hero
	cards  piles
	earned XP
	effects
}

type foe struct {
	Foe
	effects
}

// Rules returns the options that the Adventure is played with.
func (a Adventure) Rules() Rules { return a.rules }

// Step returns the number of steps taken, which spots a stale button or a lost update.
func (a Adventure) Step() int { return a.step }

// Party returns the living heroes, for [Rules.Start] to begin their next Adventure.
// Their XP includes this one's only after [Adventure.End].
func (a Adventure) Party() []Hero {
	var party []Hero
	for _, h := range a.heroes {
		if h.cards.condition() != Dead {
			party = append(party, h.clone())
		}
	}
	return party
}

// everyHero returns the party with its dead.
func (a *Adventure) everyHero() (party []Hero) {
	for _, h := range a.heroes {
		party = append(party, h.Hero)
	}
	return party
}

// Equal reports whether two Adventures are in the same state.
func (a Adventure) Equal(other Adventure) bool { return reflect.DeepEqual(a, other) }

// String describes the table as a spectator sees it.
func (a Adventure) String() string { return a.View("").String() }

// Format prints what String returns, whatever the verb.
func (a Adventure) Format(f fmt.State, verb rune) { text.Format(f, verb, a.String()) }

// LogValue logs what String returns.
func (a Adventure) LogValue() slog.Value { return slog.StringValue(a.String()) }

// checkOpen returns an error unless the Adventure is under way.
func (a *Adventure) checkOpen() error {
	switch {
	case a.heroes == nil:
		return fault.New(ErrInvalid, "the Adventure has not begun: use Rules.Start")
	case a.downtime:
		return fault.New(ErrIllegal, "it is Downtime, and that needs a new Adventure")
	}
	return nil
}

// checkFree returns an error unless the Adventure is under way and no attack waits
// for its defence. Every step but a defence needs that (T33).
func (a *Adventure) checkFree() error {
	if a.waiting.exists() {
		return fault.New(ErrIllegal, "%s must first answer the attack by %s",
			text.Quote(a.waiting.attack.Target), text.Quote(a.waiting.attack.By))
	}
	return a.checkOpen()
}
