package save

import (
	"encoding/json"
	"fmt"
)

// LoadPairs is [Load] for a save that holds arrays of two, into which encoding/json
// would silently cut or pad a list of any length. P says where they are: it is a
// struct with a [Pair] in the place of each, and no other fields.
func LoadPairs[P, W, T any](f Format, dst *T, data []byte, restore func(W) (T, error)) error {
	return Load(f, dst, data, func(wire W) (none T, err error) {
		if err := json.Unmarshal(data, new(P)); err != nil {
			return none, err
		}
		return restore(wire)
	})
}

// A Pair checks a list for [LoadPairs].
type Pair struct{}

// UnmarshalJSON refuses anything but null or a list of two.
func (*Pair) UnmarshalJSON(data []byte) error {
	var list []json.RawMessage
	err := json.Unmarshal(data, &list)
	if list != nil && len(list) != 2 {
		return fmt.Errorf("the list %.40s must have 2 entries, not %d", data, len(list))
	}
	return err
}
