package houserules

import "github.com/houserules/houserules/internal/fault"

// Reason returns the sentence of one of the library's errors without the name of its package, to
// show to a player: "it is not your turn" for "match: it is not your turn". Any other error gives
// its own text, and nil gives "".
func Reason(err error) string {
	if err == nil {
		return ""
	}
	return fault.Reason(err)
}
