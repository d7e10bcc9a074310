package demo

import (
	"os"
	"strings"
	"testing"

	"github.com/houserules/houserules/internal/testkit"
)

func TestProgressIsOneLineAndOnlyOnATerminal(t *testing.T) {
	var out strings.Builder
	show := progressLine(&out, "games")
	for _, done := range []int{2, 4, 10, 1000} {
		show(done, 1000)
	}
	testkit.Equal(t, out.String(), "\r  0% of 1000 games\r  1% of 1000 games\r100% of 1000 games")

	file := testkit.Must(os.Open("progress.go"))
	testkit.Equal(t, IsTerminal(file) || IsTerminal(&out), false)
	testkit.Equal(t, file.Close(), nil)
}
