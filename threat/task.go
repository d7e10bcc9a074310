package threat

import (
	"cmp"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
)

// A Task is something that a hero or a foe tries with no opponent (T3).
type Task struct {
	By         string    `json:"by"`
	Suit       deck.Suit `json:"suit,omitzero"`       // the suit that it calls for; there is no default
	TN         int       `json:"tn"`                  // the target number, 1 to 1,000
	Difficulty int       `json:"difficulty,omitzero"` // 1 if it is Difficult, and 1 more for each further source
	Tag        string    `json:"tag,omitzero"`        // the host's word for it, which a [Talent] may name
}

// Validate returns an error if the suit is missing or a field is out of range.
func (t Task) Validate() error {
	_, err := cleanTag(t.Tag)
	return cmp.Or(checkTask(t.Suit, t.TN), checkDifficulty(t.Difficulty), err)
}

func checkTask(suit deck.Suit, tn int) error {
	if suit == 0 {
		return fault.New(ErrInvalid, "a task must call for a suit")
	}
	return cmp.Or(checkSuit(suit), fault.Range(ErrInvalid, "the target number", tn, 1, maxTN))
}

// Attempt makes a play for a task. The result's Success says whether it was enough.
func (a Adventure) Attempt(r Rand, t Task, p Play) (Adventure, Result, error) {
	return a.take("attempt that", func(c *change) error { return c.attempt(r, t, p) })
}

func (c *change) attempt(r Rand, t Task, p Play) error {
	a := c.next
	call, err := a.taskCall(t)
	if err = cmp.Or(err, checkRand(r)); err != nil {
		return err
	}
	ans, err := call.answer(p)
	if err != nil {
		return err
	}
	c.result.Success = ans.worth.meets(t.TN)
	c.play(r, call.who, ans,
		Event{Kind: Attempted, Who: call.who.name, Worth: ans.worth, Against: t.TN, Success: c.result.Success})
	c.benefit(r, call.who, ans.trick)
	return nil
}

func (a *Adventure) taskCall(t Task) (call, error) {
	if err := cmp.Or(a.checkFree(), t.Validate()); err != nil {
		return call{}, err
	}
	who, err := a.findAble(t.By)
	return who.call(Tasks, t.Suit, t.Difficulty, t.Tag), err
}
