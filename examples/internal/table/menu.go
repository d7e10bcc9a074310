package table

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/houserules/houserules/match"
)

// A menu gives each move, or group of moves, a key to type. A key never looks like part of another
// move. Where no move has a number in it, the keys count from 1. Otherwise a move of one word and a
// number, such as "bid 3", has that number for its key, and the rest have letters.
type menu []entry

// An entry is a move, or a group of moves that opens as a menu of its own.
type entry struct {
	match.Move
	group []match.Move
	key   string
}

var (
	wordAndNumber = regexp.MustCompile(`^\pL+ #?(\d+)$`)
	likeAKey      = regexp.MustCompile(`^(\d+|[a-z])$`)
)

func newMenu(moves []match.Move) menu {
	m := gather(moves)
	numbers, uses, hasDigits := make([]string, len(m)), map[string]int{}, false
	for i, e := range m {
		hasDigits = hasDigits || strings.ContainsAny(e.Text+e.Label, "0123456789")
		if found := wordAndNumber.FindStringSubmatch(e.Text); found != nil {
			numbers[i] = found[1]
			uses[found[1]]++
		}
	}
	lettered := 0
	for i, number := range numbers {
		switch {
		case !hasDigits:
			m[i].key = strconv.Itoa(i + 1)
		case uses[number] == 1:
			m[i].key = number
		default: // a to z, then aa, bb and so on
			m[i].key = strings.Repeat(string(rune('a'+lettered%26)), 1+lettered/26)
			lettered++
		}
	}
	return m
}

// gather folds each group into one entry at the end, unless it has only one move or has them all.
// A short menu is left whole.
func gather(moves []match.Move) menu {
	const short = 10
	var single, folded menu
	groups := map[string][]match.Move{}
	for _, move := range moves {
		groups[move.Group] = append(groups[move.Group], move)
	}
	for _, move := range moves {
		switch group := groups[move.Group]; {
		case len(moves) <= short || move.Group == "" || len(group) == 1 || len(group) == len(moves):
			single = append(single, entry{Move: move})
		case move == group[0]:
			folded = append(folded, entry{Move: match.Move{Label: move.Group + "...", Group: move.Group}, group: group})
		}
	}
	return append(single, folded...)
}

// String gives each entry a line if any has a note, and otherwise puts them side by side.
func (m menu) String() string {
	const lineWidth = 80
	cells, width := make([]string, len(m)), 0
	for i, e := range m {
		cells[i] = fmt.Sprintf("%4s) %s", e.key, e.Label)
		width = max(width, utf8.RuneCountInString(cells[i])+2)
	}
	columns := max(lineWidth/max(width, 1), 1)
	for i, e := range m {
		cells[i] = fmt.Sprintf("%-*s%s", width, cells[i], e.Note)
		if e.Note != "" {
			columns = 1
		}
	}
	var b strings.Builder
	for row := range slices.Chunk(cells, columns) {
		b.WriteString(strings.TrimRight(strings.Join(row, ""), " ") + "\n")
	}
	return b.String()
}

// find returns the entry whose key was typed, or if byLabel is set, whose label was.
func (m menu) find(typed string, byLabel bool) (entry, bool) {
	for _, e := range m {
		if e.key == strings.TrimSuffix(typed, ")") || byLabel && strings.EqualFold(strings.TrimSuffix(e.Label, "..."), typed) {
			return e, true
		}
	}
	return entry{}, false
}

func (m menu) noSuchKey(typed string) error {
	var keys []string
	for _, e := range m {
		keys = append(keys, e.key)
	}
	return fmt.Errorf("the menu has no %s: its keys are %s", typed, strings.Join(keys, " "))
}
