package table

import (
	"os"
	"path/filepath"
)

// Pictures writes drawings of a game into a directory. Without one, it writes nothing.
type Pictures struct {
	Dir  string
	last string
}

// Write draws a picture, unless the last one had the same name.
func (p *Pictures) Write(name string, draw func() string) error {
	if p.Dir == "" || name == p.last {
		return nil
	}
	p.last = name
	if err := os.MkdirAll(p.Dir, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(p.Dir, name), []byte(draw()), 0o644)
}
