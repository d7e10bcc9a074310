// Package jsonfile reads the JSON files that people write by hand, such as a
// scenario, into structs with json tags. Unlike encoding/json it
// gives every error its line, and refuses a field that is unknown or repeated.
//
// It forgives what has only one meaning: any encoding that package textfile reads,
// a field in any case or in American spelling, 500.0 for 500, "" for a word that is
// left out, and "notes" in any object.
package jsonfile

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"github.com/houserules/houserules/internal/save"
	"github.com/houserules/houserules/internal/textfile"
)

// Parse reads a file of up to [save.MaxSize] bytes as a T, which is built of structs,
// slices, pointers, and values that encoding/json reads in one piece. A struct whose
// type is among allOrNone must be given all of its fields or none, as a point must.
// The caller wraps any error with fault.Wrap and the same kind, to say what the file was.
func Parse[T any](kind error, file []byte, allOrNone ...reflect.Type) (T, error) {
	var zero, result T
	if len(file) > save.MaxSize {
		return zero, save.TooBig(save.MaxSize)
	}
	source, err := textfile.Decode(file)
	if err != nil {
		return zero, err
	}
	var top json.RawMessage
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(source), &top)); ok {
		if strings.HasPrefix(syntax.Error(), "unexpected end") {
			return zero, syntaxError(source, len(source))
		}
		return zero, syntaxError(source, max(int(syntax.Offset)-1, 0))
	}
	d := decoder{kind, source, allOrNone}
	if err := d.decode(node{raw: top, offset: strings.IndexByte(source, top[0])}, reflect.ValueOf(&result).Elem()); err != nil {
		return zero, err
	}
	return result, nil
}

func isValue(s string) bool { return json.Valid([]byte(s)) }

func lineAt(source string, offset int) int { return 1 + strings.Count(source[:offset], "\n") }
