// Package files reads and writes the examples' files without running out of memory or losing data.
package files

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// Read returns a file's bytes, or an error if it has more than the given number of MiB.
func Read(name string, mib int) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, int64(mib)<<20+1))
	if len(data) > mib<<20 {
		return nil, fmt.Errorf("%s is too big: the limit is %d MiB", name, mib)
	}
	return data, err
}

// ReplaceJSON writes a value to a new file and renames that, so that a failure leaves the old one
// whole. Only its owner can read it.
func ReplaceJSON(name string, value any) error {
	file, err := os.CreateTemp(filepath.Dir(name), filepath.Base(name)+".*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	if err := cmp.Or(json.NewEncoder(file).Encode(value), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), name)
}
