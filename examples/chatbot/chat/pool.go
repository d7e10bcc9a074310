package chat

import (
	"cmp"
	"fmt"
	"regexp"

	"github.com/houserules/houserules/dice"
)

// A check is a pool of dice against a target number. A pool is worth its highest die
// and not its sum, so dice notation would misread one.
type check struct {
	pool    dice.Pool
	tn      int
	comment string // with its leading space, if there is one
}

var checkPattern = regexp.MustCompile(
	`(?i)^(\d{0,9}) ?(?:d6|d|dice|die),? (?:(?:vs\.?|against|at) )?tn[ :=]*(\d{1,9})(?: ?# ?(.*)| (\pL\D*))?$`)

// check reads text such as "3d6 tn 5" or "3 dice vs TN 5 # climb"; ok is false for any other text,
// and for a whisper. A comment with no # has no digits, since "plus 2" would be meant to count.
func (c *call) check() (ch check, ok bool) {
	found := checkPattern.FindStringSubmatch(c.args)
	if found == nil || strayWhisper.MatchString(c.args+" ") {
		return check{}, false
	}
	ch = check{pool: dice.Pool(c.number(cmp.Or(found[1], "1"))), tn: c.number(found[2])}
	if comment := found[3] + found[4]; comment != "" {
		ch.comment = " # " + comment
	}
	return ch, true
}

func (ch check) roll(c *call) error {
	roll, err := ch.pool.Roll(c.rand)
	if err != nil {
		return err
	}
	verdict := "a failure"
	if roll.Passes(ch.tn) {
		verdict = "a pass"
	}
	c.Public.say("%s rolls a pool:\n%v against TN %d: %s%s", c.From.Name, roll, ch.tn, verdict, ch.comment)
	return nil
}

func (ch check) odds(c *call) error {
	chance, err := ch.pool.Chance(ch.tn)
	if err != nil {
		return err
	}
	p, _ := chance.Float64()
	percent := fmt.Sprintf("%.2f%%", 100*p)
	if !chance.IsInt() { // it is neither certain nor impossible, so it must not be rounded to either
		percent = cmp.Or(map[string]string{"0.00%": "<0.01%", "100.00%": ">99.99%"}[percent], percent)
	}
	c.Public.say("The chance that a pool of %v passes TN %d: %s%s", ch.pool, ch.tn, percent, ch.comment)
	return nil
}
