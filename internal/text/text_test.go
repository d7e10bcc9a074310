package text_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/internal/text"
)

var errKind = errors.New("game: invalid input")

func TestFold(t *testing.T) {
	for typed, want := range map[string]string{
		"\ufeff  Ace\u00a0OF\t\r\nspades ": "ace of spades", "！ＡＳ～": "!as~", "♠\ufe0f\u200b": "♠", "\uff00\uff5f": "\uff00\uff5f",
	} {
		testkit.Equal(t, text.Fold(typed), want)
	}
}

func TestPhrases(t *testing.T) {
	forty := strings.Repeat("é", 40)
	testkit.Equal(t, text.Quote(forty), `"`+forty+`"`)
	testkit.Equal(t, text.Quote(forty+"x"), `"`+forty+`…"`)
	for n, want := range []string{"0 dice", "1 die", "2 dice"} {
		testkit.Equal(t, text.Count(n, "die", "dice"), want)
	}
	for n, want := range []string{"", "a", "a or b", "a, b or c"} {
		testkit.Equal(t, text.List([]string{"a", "b", "c"}[:n], "or"), want)
	}
}

func TestEnum(t *testing.T) {
	e := text.Enum[int]{Kind: errKind, Noun: "state", Words: []string{"calm", "", "out of control"}, Aliases: map[string]int{"lost": 2}}
	for typed, want := range map[string]int{"calm": 0, " CALM ": 0, "Out-of_control": 2, "OutOfControl": 2, "Lost": 2} {
		got := -1
		testkit.Equal(t, e.Unmarshal(&got, []byte(typed)), nil)
		testkit.Equal(t, got, want)
		testkit.Equal(t, string(testkit.Must(e.Marshal(got))), e.String(want))
	}
	for _, typed := range []string{"", " ", "clam"} {
		got := 2
		testkit.Refused(t, e.Unmarshal(&got, []byte(typed)), errKind, `unknown state "`+typed+`": use calm or out of control`)
		testkit.Equal(t, got, 2)
	}
	for v, want := range map[int]string{-1: "state(-1)", 1: "state(1)", 3: "state(3)"} {
		testkit.Equal(t, e.String(v), want)
		_, err := e.Marshal(v)
		testkit.Refused(t, err, errKind, "there is no state")
	}
}

func TestCapital(t *testing.T) {
	for phrase, want := range map[string]string{
		"": "", "the Watch": "The Watch", "élan": "Élan", "e\u0301lan": "E\u0301lan", "ǆep": "ǅep", "ßa": "ßa",
		"ნინო": "ნინო", "ゴブリン": "ゴブリン", "3 imps": "3 imps", "\xffa": "\xffa",
	} {
		testkit.Equal(t, text.Capital(phrase), want)
	}
}
