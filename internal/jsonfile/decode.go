package jsonfile

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

var (
	american = strings.NewReplacer("armour", "armor", "defence", "defense")

	// zeroFraction matches 500.0, but not 1.000, which many people write for a thousand.
	zeroFraction = regexp.MustCompile(`^(-?\d+)\.(00?|0{4,})$`)
)

// A node is one value of the file, whose syntax has been checked.
type node struct {
	raw    json.RawMessage
	offset int    // where it starts in the source
	field  string // the field that holds it, or holds its list
	owner  string // the "name" of the nearest object around it that has one
}

// children returns the values in a list or an object.
func (n node) children() []node {
	var named struct{ Name string }
	if n.raw[0] == '{' {
		_ = json.Unmarshal(n.raw, &named) // A name that is not text is reported in its turn.
	}
	var children []node
	dec := json.NewDecoder(bytes.NewReader(n.raw))
	_, _ = dec.Token() // the opening bracket
	for dec.More() {
		child := node{field: n.field, owner: cmp.Or(named.Name, n.owner)}
		if n.raw[0] == '{' {
			key, _ := dec.Token()
			child.field, _ = key.(string)
		}
		_ = dec.Decode(&child.raw)
		child.offset = n.offset + int(dec.InputOffset()) - len(child.raw)
		children = append(children, child)
	}
	return children
}

func (n node) isNull() bool { return string(n.raw) == "null" }

// A decoder walks the file and the Go value together, and leaves each number, word
// and truth value to encoding/json.
type decoder struct {
	kind      error
	source    string
	allOrNone []reflect.Type
}

func (d decoder) decode(n node, v reflect.Value) error {
	_, isWord := reflect.TypeAssert[encoding.TextUnmarshaler](v.Addr())
	switch kind := v.Kind(); {
	case n.isNull(), isWord && string(n.raw) == `""`:
		return nil
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return d.decode(n, v.Elem())
	case isWord, kind == reflect.String:
		return d.leaf(n, v, "text in quotes")
	case kind == reflect.Struct:
		return d.object(n, v)
	case kind == reflect.Slice:
		return d.list(n, v)
	case kind == reflect.Bool:
		return d.leaf(n, v, "true or false")
	}
	n.raw = zeroFraction.ReplaceAll(n.raw, []byte("$1"))
	return d.leaf(n, v, "a whole number")
}

func (d decoder) leaf(n node, v reflect.Value, want string) error {
	err := json.Unmarshal(n.raw, v.Addr().Interface())
	if _, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		var inside string
		if json.Unmarshal(n.raw, &inside) == nil && isValue(inside) && json.Unmarshal([]byte(inside), v.Addr().Interface()) == nil {
			return d.locate(n, fmt.Errorf("%s must be %s: remove the quotes from %.40s", text.Quote(n.field), want, n.raw))
		}
		if v.CanInt() && strings.Trim(string(n.raw), "-0123456789") == "" {
			want += " within range"
		}
		return d.wrongType(n, want)
	}
	return d.locate(n, err)
}

func (d decoder) list(n node, v reflect.Value) error {
	if n.raw[0] != '[' {
		return d.wrongType(n, "a list in [ ]")
	}
	entries := n.children()
	v.Set(reflect.MakeSlice(v.Type(), len(entries), len(entries)))
	for i, entry := range entries {
		if err := d.decode(entry, v.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

func (d decoder) object(n node, v reflect.Value) error {
	if n.raw[0] != '{' {
		return d.wrongType(n, "an object in { }")
	}
	var names []string // as the tags spell them
	fields := map[string]reflect.Value{}
	for _, f := range reflect.VisibleFields(v.Type()) {
		if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); name != "" && name != "-" {
			names, fields[fold(name)] = append(names, name), v.FieldByIndex(f.Index)
		}
	}
	seen, given := map[string]bool{}, 0
	for _, child := range n.children() {
		key := fold(child.field)
		field, known := fields[key]
		switch {
		case seen[key]:
			return d.locate(child, fmt.Errorf("the field %s is given twice", text.Quote(child.field)))
		case !known && key != "notes":
			return d.locate(child, fmt.Errorf("unknown field %s: use %s", text.Quote(child.field), text.List(names, "or")))
		case known && !child.isNull():
			given++
			if err := d.decode(child, field); err != nil {
				return err
			}
		}
		seen[key] = true
	}
	if 0 < given && given < len(names) && slices.Contains(d.allOrNone, v.Type()) {
		return d.locate(n, fmt.Errorf("%s needs %s", text.Quote(n.field), text.List(names, "and")))
	}
	return nil
}

// fold returns the form in which the names of fields are compared.
func fold(field string) string { return american.Replace(text.Fold(field)) }

func (d decoder) wrongType(n node, want string) error {
	what := "the file"
	if n.field != "" {
		what = text.Quote(n.field)
	}
	found, _, _ := strings.Cut(string(n.raw), "\n")
	return d.locate(n, fmt.Errorf("%s must be %s, not %.40s", what, want, found))
}

// locate puts the node's line and owner before an error, if there is one.
func (d decoder) locate(n node, err error) error {
	if err == nil {
		return nil
	}
	place := fmt.Sprint("line ", lineAt(d.source, n.offset))
	if n.owner != "" {
		place += ", in " + text.Quote(n.owner)
	}
	return fault.Wrap(d.kind, err, "%s", place)
}
