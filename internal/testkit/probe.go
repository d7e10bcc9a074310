package testkit

import (
	"context"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime/debug"
)

// Probe calls every exported method of each value, and of its type's zero value,
// with zero, small and extreme arguments, and fails the test on a panic. A value
// that is a function is called itself. Each call gets a copy of the receiver.
//
// A source of chance or a context is always a working one.
func Probe(t T, values ...any) {
	t.Helper()
	for _, value := range values {
		v := reflect.ValueOf(value)
		if v.Kind() == reflect.Func {
			probe(t, v.Type().String(), func() reflect.Value { return v })
			continue
		}
		v = reflect.Indirect(v)
		for _, receiver := range append(samples(v.Type(), 1), v) {
			for method := range reflect.PointerTo(v.Type()).Methods() {
				if method.Name == "Format" {
					continue // only package fmt calls it, and Discreet checks that
				}
				probe(t, v.Type().String()+"."+method.Name, func() reflect.Value {
					p := reflect.New(v.Type())
					p.Elem().Set(receiver)
					return p.Method(method.Index)
				})
			}
		}
	}
}

// probe gives all the parameters their nth sample together, and then each sample
// alone among zeros and among ones.
func probe(t T, name string, bind func() reflect.Value) {
	t.Helper()
	var choices [][]reflect.Value
	longest := 1
	for in := range bind().Type().Ins() {
		choices = append(choices, samples(in, 2))
		longest = max(longest, len(choices[len(choices)-1]))
	}
	nth := func(n int) []reflect.Value {
		args := make([]reflect.Value, len(choices))
		for i, c := range choices {
			args[i] = c[n%len(c)]
		}
		return args
	}
	for n := range longest {
		call(t, name, bind(), nth(n))
	}
	for i, c := range choices {
		for _, sample := range c {
			for base := range min(2, len(choices)-1) {
				args := nth(base)
				args[i] = sample
				call(t, name, bind(), args)
			}
		}
	}
}

func call(t T, name string, f reflect.Value, args []reflect.Value) {
	t.Helper()
	defer func() {
		if p := recover(); p != nil {
			t.Fatalf("%s%v panics: %v\n%s", name, args, p, debug.Stack())
		}
	}()
	if f.Type().IsVariadic() {
		f.CallSlice(args)
	} else {
		f.Call(args)
	}
}

// samples returns values of a type, the zero value first, filling in exported
// fields and elements down to the given depth.
func samples(typ reflect.Type, depth int) []reflect.Value {
	out := []reflect.Value{reflect.Zero(typ)}
	add := func(values ...any) {
		for _, v := range values {
			out = append(out, reflect.ValueOf(v).Convert(typ))
		}
	}
	switch zero := out[0]; {
	case zero.CanInt(), zero.CanUint():
		top := uint64(1) << (typ.Bits() - 1)
		add(1, 2, -1, top-1, top)
	case zero.CanFloat():
		add(1, -1, math.Inf(1), math.NaN())
	case typ.Kind() == reflect.Bool:
		add(true)
	case typ.Kind() == reflect.String, typ == reflect.TypeFor[[]byte]():
		add("a", "\xff\x00", "{}")
	case typ == reflect.TypeFor[context.Context]():
		return []reflect.Value{reflect.ValueOf(context.Background())}
	case typ == reflect.TypeFor[interface{ IntN(n int) int }]():
		return []reflect.Value{reflect.ValueOf(rand.New(rand.NewPCG(1, 2)))}
	case depth == 0:
	case typ.Kind() == reflect.Slice:
		for _, e := range samples(typ.Elem(), depth-1) {
			out = append(out, reflect.Append(zero, e), reflect.Append(zero, e, e))
		}
	case typ.Kind() == reflect.Struct:
		for field := range typ.Fields() {
			for _, e := range samples(field.Type, depth-1)[1:] {
				if v := reflect.New(typ).Elem(); field.IsExported() {
					v.FieldByIndex(field.Index).Set(e)
					out = append(out, v)
				}
			}
		}
	}
	return out
}
