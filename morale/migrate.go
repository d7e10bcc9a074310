package morale

import (
	"bytes"
	"cmp"
	"fmt"

	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

// wrapVersion1 puts a version 1 roster, which is a bare list, into a save's usual object.
func wrapVersion1(data []byte) []byte {
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("[")) {
		return fmt.Appendf(nil, `{"version":1,"list":%s}`, data)
	}
	return data
}

// migrateUnits upgrades version 1 units in place. There, a unit with no doctrine used the Generic
// column, and two Unicode spellings of one name could be two units.
func migrateUnits(units []Unit) {
	names := make([]*string, len(units))
	for i := range units {
		u := &units[i]
		u.Morale.Doctrine, names[i] = cmp.Or(u.Morale.Doctrine, Generic), &u.Name
	}
	renamed := map[string]string{} // by the form in which version 1 matched a reference
	for old, numbered := range name.Separate(names...) {
		renamed[text.Fold(old)] = numbered
	}
	follow := func(reference string) string { return cmp.Or(renamed[text.Fold(reference)], reference) }
	for i := range units {
		u := &units[i]
		u.Leader = follow(u.Leader)
		for j, seen := range u.Sees {
			u.Sees[j] = follow(seen)
		}
	}
}
