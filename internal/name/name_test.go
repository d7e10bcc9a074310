package name_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/testkit"
)

var errKind = errors.New("game: invalid input")

func TestANameMatchesItselfHoweverItIsTyped(t *testing.T) {
	for _, typed := range []string{"Οδυσσευς", "Işık", "I\u0307blis", "J\u030cani", "Zoe\u0308", "Nguye\u0302\u0303n", "コ\u3099フ\u3099リン", "\u1112\u1161\u11ab"} {
		clean := testkit.Must(name.Clean(errKind, "a name", typed))
		for _, spelling := range []string{typed, strings.ToUpper(clean), strings.ToLower(clean), name.Fold(clean)} {
			testkit.Equal(t, name.Fold(spelling), name.Fold(clean))
		}
	}
}

func TestClean(t *testing.T) {
	longest := strings.Repeat("é", 64)
	for typed, want := range map[string]string{"\u202eAnn": "Ann", "A\u0300": "À", "コ\u3099フ\u3099リン": "ゴブリン", " Zoe\u0308  the\tBold\n": "Zoë the Bold", longest: longest, "<b>&": "<b>&"} {
		testkit.Equal(t, testkit.Must(name.Clean(errKind, "a name", typed)), want)
	}
	for typed, says := range map[string]string{
		"": "missing", " \u200b": "missing", longest + "e": "longer than 64", "a\x00": "printed", "a\xff": "printed", "a\uffff": "printed",
	} {
		_, err := name.Clean(errKind, "a name", typed)
		testkit.Refused(t, err, errKind, "game: a name", says)
	}
}

func TestComposingNeverMakesANameTooLong(t *testing.T) {
	const za = "\u095b" // NFC splits this letter in two
	longest := strings.Repeat(za, 64)
	testkit.Equal(t, testkit.Must(name.Clean(errKind, "a name", za)), "\u091c\u093c")
	testkit.Equal(t, testkit.Must(name.Clean(errKind, "a name", longest)), longest)
}

// A zero-width space, which Fold drops, and a mark of direction, which Clean drops, each keep a
// name off the short way that plain ASCII takes.
func TestAPlainNameIsTreatedAsAnyOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		given := rapid.StringMatching(`[ aZ#~\t\x7f]{0,6}|x{63,65}`).Draw(t, "name")
		testkit.Equal(t, name.Fold(given), name.Fold(given+"\u200b"))
		short, errShort := name.Clean(errKind, "a name", given)
		long, errLong := name.Clean(errKind, "a name", given+"\u200e")
		testkit.Equal(t, []any{short, errShort == nil}, []any{long, errLong == nil})
	})
}
