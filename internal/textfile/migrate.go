package textfile

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MigrateV1 converts to UTF-8 the bytes of a scenario file that a version 1 save embeds. That
// version also read UTF-16 with no byte-order mark, and took what was not UTF-8 for Windows-1252.
func MigrateV1(file []byte) []byte {
	if len(file) == 0 {
		return file
	}
	var unmarked transform.Transformer = transform.Nop
	switch bytes.IndexByte(file, 0) {
	case 0:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	case 1:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
	// These decoders replace what they cannot read, and so never fail.
	if file, _, _ = transform.Bytes(unicode.BOMOverride(unmarked), file); !utf8.Valid(file) {
		file, _ = charmap.Windows1252.NewDecoder().Bytes(file)
	}
	return file
}
