package demo

import (
	"fmt"
	"io"
	"os"
)

// Progress returns a function that keeps one line up to date, such as "40% of 1000 games",
// and one that erases that line. If errors do not go to a terminal, show is nil.
func (c *Console) Progress(things string) (show func(done, total int), erase func()) {
	if !IsTerminal(c.Err) {
		return nil, func() {}
	}
	return progressLine(c.Err, things), func() { _, _ = fmt.Fprintf(c.Err, "\r%40s\r", "") }
}

// IsTerminal reports whether w is a terminal, and not a file or a pipe.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// progressLine rewrites one line each time that another percent is done.
func progressLine(w io.Writer, things string) func(done, total int) {
	shown := int64(-1)
	return func(done, total int) {
		if percent := 100 * int64(done) / int64(total); percent != shown {
			shown = percent
			_, _ = fmt.Fprintf(w, "\r%3d%% of %d %s", percent, total, things)
		}
	}
}
