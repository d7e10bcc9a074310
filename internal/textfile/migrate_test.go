package textfile_test

import (
	"testing"

	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/internal/textfile"
)

func TestMigrateV1ReadsWhatThatVersionDid(t *testing.T) {
	for _, file := range []string{
		"Zoë", "\ufeffZoë", "Zo\xeb", "Z\x00o\x00\xeb\x00", "\x00Z\x00o\x00\xeb", "\xff\xfeZ\x00o\x00\xeb\x00",
	} {
		testkit.Equal(t, string(textfile.MigrateV1([]byte(file))), "Zoë")
	}
	testkit.Equal(t, textfile.MigrateV1(nil), nil)
}
