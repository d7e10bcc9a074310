package bottest_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/bottest"
	"github.com/houserules/houserules/internal/testkit"
)

// A wordy is a duel whose view has the optional methods, and is sound but for its Flaw.
type wordy struct {
	Duel
	Flaw string
}

func (w wordy) Equal(other wordy) bool  { return w == other }
func (w wordy) View(seat int) wordyView { return wordyView{w.Duel.View(seat), w} }

func (w wordy) Apply(r bot.Rand, m Move) (_ wordy, err error) {
	w.Duel, err = w.Duel.Apply(r, m)
	return w, err
}

type wordyView struct {
	DuelView
	secret wordy
}

func (v wordyView) Equal(other wordyView) bool { return v.DuelView == other.DuelView }
func (v wordyView) Sample(r bot.Rand) wordy    { return wordy{v.DuelView.Sample(r), v.secret.Flaw} }
func (v wordyView) Label(Move) string          { return v.say("Label") }
func (v wordyView) Note(Move) string           { return v.say("Note") }
func (v wordyView) Group(Move) string          { return v.say("Group") }
func (v wordyView) Check(Move) error           { return errors.New(v.say("Check")) }

func (v wordyView) say(method string) string {
	if v.secret.Flaw == method {
		return fmt.Sprint(v.secret.Dice)
	}
	return "nothing"
}

func (v wordyView) ParseMove(typed string) (Move, error) {
	switch v.secret.Flaw {
	case "misreads":
		return Fight, nil
	case "cannot read":
		return "", errors.New("smudged")
	}
	return Move(typed), nil
}

func TestFlawsInTheWordingOfMovesAreCaught(t *testing.T) {
	check := func(flaw string) error {
		return bottest.Check(func(r bot.Rand) (wordy, error) {
			d, err := StartDuel(r)
			return wordy{d, flaw}, err
		}, bottest.Options{Games: 30})
	}
	testkit.Equal(t, check(""), nil)
	for _, method := range []string{"Label", "Note", "Group", "Check"} {
		testkit.Refused(t, check(method), bottest.ErrFaulty, "depends on what is hidden", method)
	}
	testkit.Refused(t, check("misreads"), bottest.ErrFaulty, `"yield" as "fight"`)
	testkit.Refused(t, check("cannot read"), bottest.ErrFaulty, "smudged")
}
