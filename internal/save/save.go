// Package save loads the JSON that the library writes, strictly and by version.
// For files that people write by hand, see package jsonfile.
package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/houserules/houserules/internal/fault"
)

// MaxSize is the most bytes in a hand-written file, and in a save that sets no other limit.
const MaxSize = 1 << 20

// A Format describes the saves of one type.
type Format struct {
	Kind    error // what every error matches
	Version int   // the version that this release writes, and the newest that it reads
	Limit   int   // the most bytes; 0 means MaxSize
}

// TooBig returns the error for more bytes than a limit.
func TooBig(limit int) error { return fmt.Errorf("it is larger than the limit of %d bytes", limit) }

// Load is the body of a lasting state's UnmarshalJSON. It decodes data into the
// wire form W, which has a "version" field, has restore validate that and build
// the state, and only then sets *dst. As usual in JSON, null changes nothing.
//
// The error for a newer version also matches [errors.ErrUnsupported].
func Load[W, T any](f Format, dst *T, data []byte, restore func(W) (T, error)) error {
	kind, limit := f.Kind, cmp.Or(f.Limit, MaxSize)
	var head struct {
		Version int `json:"version"`
	}
	// The version comes first, since a newer save would only look damaged.
	if len(data) <= limit && !isNull(data) && json.Unmarshal(data, &head) == nil {
		if head.Version > f.Version {
			return fault.Newer(kind, head.Version, f.Version)
		}
		if head.Version < 1 {
			return fault.New(kind, `damaged save: it has no "version" of 1 or more`)
		}
	}
	return load(limit, kind, dst, data, restore)
}

// LoadPart is [Load] for a small value that is saved without a version.
func LoadPart[W, T any](kind error, dst *T, data []byte, restore func(W) (T, error)) error {
	return load(MaxSize, kind, dst, data, restore)
}

func load[W, T any](limit int, kind error, dst *T, data []byte, restore func(W) (T, error)) error {
	if isNull(data) {
		return nil
	}
	var wire W
	if err := decode(limit, data, &wire); err != nil {
		return fault.Wrap(kind, err, "damaged save")
	}
	value, err := restore(wire)
	if err != nil {
		return fault.Wrap(kind, err, "damaged save")
	}
	*dst = value
	return nil
}

// decode reads exactly one JSON value, with no field that W lacks.
func decode[W any](limit int, data []byte, into *W) error {
	if len(data) > limit {
		return TooBig(limit)
	}
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.DisallowUnknownFields()
	err := dec.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok { // Its own text speaks of Go's types.
		return fmt.Errorf("%s cannot be this %.40s", cmp.Or(wrong.Field, "it"), wrong.Value)
	}
	switch {
	case err != nil && !json.Valid(data):
		return errors.New("it is cut short, or is not JSON")
	case err == nil && len(bytes.Trim(data[dec.InputOffset():], " \t\r\n")) > 0:
		return errors.New("there is more text after the end")
	}
	return err
}

func isNull(data []byte) bool { return string(bytes.TrimSpace(data)) == "null" }
