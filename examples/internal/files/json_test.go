package files_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/houserules/houserules/examples/internal/files"
)

func TestDecodeJSONNamesTheFaultInPlainWords(t *testing.T) {
	for data, want := range map[string]string{
		`{"n": 1}`: "<nil>", "": "line 1", "{\n\"n\": 1,}": "line 2", `{"n": 1}{}`: "one JSON object",
		`{"n": "1"}`: "n cannot be this string", `[]`: "it cannot be this array", `{"m": 1}`: `unknown field "m"`,
	} {
		var into struct {
			N int `json:"n"`
		}
		if got := fmt.Sprint(files.DecodeJSON([]byte(data), &into)); !strings.Contains(got, want) || strings.Contains(got, "json:") {
			t.Errorf("%q gives %q, want %q", data, got, want)
		}
	}
}
