package solve

import (
	"bytes"
	"encoding/binary"
	"math"
	"reflect"
	"slices"
)

// A key stands in a map for a state or a view, which may not be comparable. Two
// values of one type have equal keys if all that they hold is equal.
type key any

// A keyMaker makes the keys of values of type T.
type keyMaker[T any] struct {
	flat bool // a value can be its own key
}

func newKeyMaker[T any]() keyMaker[T] { return keyMaker[T]{isFlat(reflect.TypeFor[T]())} }

// key returns the key of v. It is not exact if v holds a function, since there is no
// way to see the variables that a function has captured.
func (k keyMaker[T]) key(v T) (_ key, exact bool) {
	if k.flat {
		return v, true
	}
	return encodedKey(v)
}

func encodedKey[T any](v T) (_ key, exact bool) {
	var e encoder
	return string(e.append(make([]byte, 0, 128), reflect.ValueOf(&v).Elem())), !e.metFunc
}

// isFlat reports whether == compares all that a value of type t holds. It does not
// for a float, which may be NaN.
func isFlat(t reflect.Type) bool {
	switch zero := reflect.Zero(t); t.Kind() {
	case reflect.Array:
		return isFlat(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if !isFlat(field.Type) {
				return false
			}
		}
		return true
	case reflect.Bool, reflect.String:
		return true
	default:
		return zero.CanInt() || zero.CanUint()
	}
}

// An encoder writes all that a value holds as bytes, unexported fields included.
// A nil slice or map is the same as an empty one.
type encoder struct {
	path    []reference // from the first value to the current one
	metFunc bool
}

type reference struct {
	address uintptr
	typ     reflect.Type
}

func (e *encoder) append(b []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case v.CanInt():
		return binary.AppendVarint(b, v.Int())
	case v.CanUint():
		return binary.AppendUvarint(b, v.Uint())
	case v.CanFloat():
		return appendFloat(b, v.Float())
	case v.CanComplex():
		return appendFloat(appendFloat(b, real(v.Complex())), imag(v.Complex()))
	case kind == reflect.Bool:
		return appendBool(b, v.Bool())
	case kind == reflect.String:
		return appendString(b, v.String())
	case kind == reflect.Array:
		return e.appendElements(b, v)
	case kind == reflect.Struct:
		for i := range v.NumField() {
			b = e.append(b, v.Field(i))
		}
		return b
	case v.IsNil(), (kind == reflect.Slice || kind == reflect.Map) && v.Len() == 0:
		return appendBool(b, false)
	default:
		return e.appendReferent(appendBool(b, true), v)
	}
}

// appendReferent appends what a value such as a pointer, slice or map refers to.
func (e *encoder) appendReferent(b []byte, v reflect.Value) []byte {
	if v.Kind() == reflect.Interface {
		t := v.Elem().Type()
		return e.append(appendString(appendString(b, t.PkgPath()), t.String()), v.Elem())
	}
	here := reference{v.Pointer(), v.Type()}
	cycle := slices.Index(e.path, here)
	b = binary.AppendVarint(b, int64(cycle))
	if cycle >= 0 {
		return b
	}
	e.path = append(e.path, here)
	switch v.Kind() {
	case reflect.Pointer:
		b = e.append(b, v.Elem())
	case reflect.Slice:
		b = e.appendElements(appendLength(b, v.Len()), v)
	case reflect.Map:
		var entries [][]byte
		for k, element := range v.Seq2() {
			entries = append(entries, e.append(e.append(nil, k), element))
		}
		slices.SortFunc(entries, bytes.Compare)
		b = append(appendLength(b, v.Len()), bytes.Join(entries, nil)...)
	default: // a function or a channel, of which only the address can be seen
		e.metFunc = e.metFunc || v.Kind() == reflect.Func
		b = binary.AppendUvarint(b, uint64(here.address))
	}
	e.path = e.path[:len(e.path)-1]
	return b
}

func (e *encoder) appendElements(b []byte, v reflect.Value) []byte {
	for i := range v.Len() {
		b = e.append(b, v.Index(i))
	}
	return b
}

func appendLength(b []byte, n int) []byte    { return binary.AppendVarint(b, int64(n)) }
func appendString(b []byte, s string) []byte { return append(appendLength(b, len(s)), s...) }

func appendFloat(b []byte, x float64) []byte {
	if x == 0 {
		x = 0 // and not -0
	}
	return binary.BigEndian.AppendUint64(b, math.Float64bits(x))
}

func appendBool(b []byte, yes bool) []byte {
	if yes {
		return append(b, 1)
	}
	return append(b, 0)
}
