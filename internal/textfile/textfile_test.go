package textfile_test

import (
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/internal/textfile"
)

func inUTF16(s string, order binary.AppendByteOrder) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		out = order.AppendUint16(out, unit)
	}
	return string(out)
}

// lines returns what Lines yields, a line each, with any error in brackets.
func lines(r io.Reader) string {
	var all strings.Builder
	for line, err := range textfile.Lines(r) {
		if err != nil {
			line = "[" + err.Error() + "]"
		}
		all.WriteString(line + "\n")
	}
	return all.String()
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	const want = "a\n\n€Zoë’s „Groß“ «\u00a0café\u00a0»\n"
	for _, file := range []string{
		want, "\ufeff" + want, strings.ReplaceAll(want, "\n", "\r\n"), strings.ReplaceAll(want, "\n", "\r"),
		inUTF16("\ufeff"+want, binary.LittleEndian),
		inUTF16("\ufeff"+want, binary.BigEndian),
	} {
		testkit.Equal(t, testkit.Must(textfile.Decode([]byte(file))), want)
		testkit.Equal(t, lines(iotest.OneByteReader(strings.NewReader(file))), want)
	}
}

func TestAnyOtherEncodingIsRefusedWithItsLine(t *testing.T) {
	for encoding, line := range map[string]string{
		"Windows-1251": "\xc1\xee\xf0\xe8\xf1", "Windows-1252": "Zo\xeb", "Shift-JIS": "\x83S\x83u",
		"a mixture": "é\x92", "UTF-16 with no mark": inUTF16("ab", binary.LittleEndian),
	} {
		file := "\ufeffé\r\n" + line + "\nb"
		if text, err := textfile.Decode([]byte(file)); err == nil || !strings.HasPrefix(err.Error(), "line 2: the text is not UTF-8") {
			t.Errorf("%s: got %q and %v, want an error for line 2", encoding, text, err)
		}
		if got := lines(strings.NewReader(file)); !strings.HasPrefix(got, "é\n[the text is not UTF-8") || !strings.HasSuffix(got, "]\nb\n") {
			t.Errorf("%s: got %q, want only line 2 refused", encoding, got)
		}
	}
}

func TestALineComesWithoutWaitingForTheNext(t *testing.T) {
	in, out := io.Pipe()
	go func() { _, _ = io.WriteString(out, "d6\n") }()
	for line, err := range textfile.Lines(in) {
		testkit.Equal(t, testkit.Must(line, err), "d6")
		break
	}
}

func TestAFailedReadIsReported(t *testing.T) {
	testkit.Equal(t, lines(iotest.ErrReader(errors.New("no disk"))), "[no disk]\n")
}
