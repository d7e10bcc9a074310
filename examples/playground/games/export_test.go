package games

import "github.com/houserules/houserules/match"

// Match returns the match of the last request.
func (h *Host) Match() match.Match { return h.last.match }
