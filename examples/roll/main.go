// Roll rolls dice notation or a pasted Roll20 button, or shows its exact odds.
//
//	roll 4d6kh3
//	roll -n 6 4d6kh3
//	roll -odds 2d20kh1+5
//	roll -json -var str=3 1d20+@str
//	roll -dialect roll20 -var dex=3 -answer Bonus=2 '1d20cs>19+@{dex}+?{Bonus|0}'
//	roll -var str=3 '&{template:default} {{Attack=[[1d20+@{str}]]}} {{Damage=[[1d8]]}}'
//	echo 8d6 | roll
//
// With no expression and no input, it shows a few samples.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/examples/internal/demo"
)

const maxTimes = 1_000_000

var samples = []string{
	"4d6kh3 # an ability score",
	"2d20kh1+5>=15 # an attack with advantage",
	"2d6ro<3[slashing]+1d6[fire]+3",
	"6d10!cs>=8 # a pool with exploding tens",
	"{1d8!,1d6!}kh1 # a trait die and a wild die",
	"roll20: 1d20cs>19+?{Bonus|6} a keen blade",
	"/w gm &{template:default} {{name=Dagger}} {{Attack=[[1d20+5]]}} {{Half damage=[[(1d4+3)/2]]}}",
}

func main() { demo.Main(command{keyboard: isKeyboard(os.Stdin)}.run) }

type command struct {
	keyboard bool // whether reading the input would wait for a person
}

func (cmd command) run(c *demo.Console) error {
	r := roller{Console: c, parser: notation.Parser{
		Variables: map[string]int{}, Formulas: map[string]string{}, Answers: map[string]string{},
	}}
	c.Flags.TextVar(&r.parser.Dialect, "dialect", notation.Standard, "read dice as this `platform` does: standard, roll20, foundry or avrae")
	c.Flags.IntVar(&r.times, "n", 1, "roll each expression this many `times`")
	c.Flags.BoolVar(&r.odds, "odds", false, "show the exact odds instead of rolling")
	c.Flags.BoolVar(&r.json, "json", false, "print one JSON object a line")
	c.Flags.Func("var", "set a variable, as in `str=3` or sword=1d8+@str; may be repeated", r.setVariable)
	c.Flags.Func("answer", "answer a Roll20 query, as in `Bonus=2`; may be repeated", r.setAnswer)
	c.Flags.Usage = func() {
		_, _ = fmt.Fprintln(c.Err, "usage: roll [flags] EXPRESSION, or roll [flags] - for one expression a line of input")
		c.Flags.PrintDefaults()
	}
	seed, words, note, err := c.StartWithWords()
	if err != nil {
		return err
	}
	if r.times < 1 || r.times > maxTimes {
		return fmt.Errorf("-n must be from 1 to %d, not %d", maxTimes, r.times)
	}
	r.source, r.note = dice.Seeded(seed), note

	in := bufio.NewReader(c.In)
	switch text := strings.Join(words, " "); {
	case text == "-":
		return r.showLines(in)
	case len(words) > 0:
		return r.show(text)
	case !cmd.keyboard && r.inputComes(in):
		return r.showLines(in)
	}
	return r.showSamples()
}

func (r *roller) setVariable(setting string) error {
	name, value, err := cutSetting(setting)
	delete(r.parser.Variables, name)
	delete(r.parser.Formulas, name)
	if number, err := strconv.Atoi(value); err == nil {
		r.parser.Variables[name] = number
	} else {
		r.parser.Formulas[name] = value
	}
	return err
}

func (r *roller) setAnswer(setting string) error {
	prompt, answer, err := cutSetting(setting)
	r.parser.Answers[prompt] = answer
	return err
}

func cutSetting(setting string) (name, value string, err error) {
	name, value, _ = strings.Cut(setting, "=")
	name, value = strings.TrimSpace(name), strings.TrimSpace(value)
	if value == "" {
		err = errors.New("write a name and its value, as in str=3")
	}
	return name, value, err
}

func (r *roller) showSamples() error {
	r.parser.Dialect = notation.Standard // in which they are written
	for _, text := range samples {
		if err := r.show(text); err != nil {
			return err
		}
	}
	if r.odds || r.json {
		return nil
	}
	r.Println()
	r.odds = true
	return r.show("2d6")
}
