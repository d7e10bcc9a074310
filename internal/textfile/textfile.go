// Package textfile turns the bytes of a file that a person saved into text. It reads UTF-8, and
// UTF-16 that has a byte-order mark. It refuses anything else, since a guess could garble a name.
// A line may end in LF, CRLF or CR.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	errEncoding = errors.New(`the text is not UTF-8: use your editor's "Save As", and choose the encoding UTF-8`)
	errTooLong  = fmt.Errorf("it is longer than %d KiB, so the rest of the input was not read", bufio.MaxScanTokenSize>>10)
	lineEnds    = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// Decode returns a whole file as UTF-8 with LF line ends. An error gives its line.
func Decode(file []byte) (string, error) {
	data, err := io.ReadAll(newReader(bytes.NewReader(file)))
	if err != nil {
		return "", err
	}
	text, n := lineEnds.Replace(string(data)), 0
	for line := range strings.Lines(text) {
		n++
		if !isText(line) {
			return "", fmt.Errorf("line %d: %w", n, errEncoding)
		}
	}
	return text, nil
}

// Lines is [Decode] for input that may still be on its way: it yields each line as soon as it has
// come, or an error in its place. A line that is too long, or a failed read, is the last.
func Lines(r io.Reader) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		scanner := bufio.NewScanner(newReader(r))
		scanner.Split(scanLine)
		for scanner.Scan() {
			line, err := scanner.Text(), error(nil)
			if !isText(line) {
				line, err = "", errEncoding
			}
			if !yield(line, err) {
				return
			}
		}
		if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield("", errTooLong)
		} else if err != nil {
			yield("", err)
		}
	}
}

// scanLine is [bufio.ScanLines], except that a lone CR ends a line too.
func scanLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if i := bytes.IndexAny(data, "\r\n"); 0 <= i && i+1 < len(data) && data[i] == '\r' && data[i+1] != '\n' {
		return i + 1, data[:i], nil
	}
	return bufio.ScanLines(data, atEOF)
}

func newReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// isText reports whether a line is UTF-8. It refuses zero bytes, which are valid UTF-8 but come
// from UTF-16 that has no byte-order mark.
func isText(line string) bool { return utf8.ValidString(line) && !strings.Contains(line, "\x00") }
