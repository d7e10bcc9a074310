package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/houserules/houserules/internal/textfile"
)

// patience is how long a pipe may stay silent before it counts as no input.
const patience = time.Second

func isKeyboard(f *os.File) bool {
	info, err := f.Stat()
	return err != nil || info.Mode()&os.ModeCharDevice != 0
}

// inputComes reports whether there is anything to read. There is not if the input is
// empty, or a pipe that nobody writes to.
func (r *roller) inputComes(in *bufio.Reader) bool {
	came := make(chan bool, 1)
	go func() {
		_, err := in.Peek(1)
		came <- !errors.Is(err, io.EOF)
	}()
	select {
	case ok := <-came:
		return ok
	case <-time.After(patience):
		_, _ = fmt.Fprintln(r.Err, `(no input came, so here are samples; "roll -" waits for it)`)
		return false
	}
}

// showLines shows each line of the input. A bad line is reported, and the rest still
// get their turn.
func (r *roller) showLines(in io.Reader) error {
	n, failed, text := 0, 0, ""
	report := func(err error) {
		if err != nil {
			failed++
			_, _ = fmt.Fprintf(r.Err, "line %d: %v\n", n, err)
		}
	}
	for line, err := range textfile.Lines(in) {
		n++
		report(err)
		text += strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")) // Files joined by cat keep their byte-order marks.
		switch {
		case text == "", text[0] == '#':
		case inField(text):
			text += "\n"
			continue
		default:
			report(r.show(text))
		}
		text = ""
	}
	if text != "" {
		report(r.show(text))
	}
	if failed > 0 {
		return fmt.Errorf("%d of the lines failed", failed)
	}
	return nil
}

// inField reports whether a text ends within a field of a template, which may run over several
// lines. A field that is never closed ends where the parser would refuse its length.
func inField(text string) bool {
	const tooLong = 8000
	return len(text) < tooLong && strings.Contains(text, "&{template:") && strings.LastIndex(text, "{{") > strings.LastIndex(text, "}}")
}
