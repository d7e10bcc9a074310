package odds

import "reflect"

// Traits say what the values of a comparable type can hold.
type traits struct {
	text       bool
	pointers   bool // directly or in an interface
	interfaces bool
}

func traitsOf[T any]() traits {
	var t traits
	t.add(reflect.TypeFor[T]())
	return t
}

func (t *traits) add(of reflect.Type) {
	switch of.Kind() {
	case reflect.String:
		t.text = true
	case reflect.Pointer:
		t.pointers = true
	case reflect.Interface:
		t.pointers, t.interfaces = true, true
	case reflect.Array:
		t.add(of.Elem())
	case reflect.Struct:
		for i := range of.NumField() {
			t.add(of.Field(i).Type)
		}
	}
}

// A sizer estimates the memory of the outcomes in one set. What they share counts once.
type sizer[T any] struct {
	traits
	direct int64 // the bytes of an outcome, without what it refers to
	reach
}

func newSizer[T any]() sizer[T] {
	// A large outcome counts twice, for the copies that a growing slice leaves behind.
	const slots, small = 12, 32
	size := int64(reflect.TypeFor[T]().Size())
	return sizer[T]{traits: traitsOf[T](), direct: slots + size + max(size-small, 0)}
}

// bytesOf returns the memory that a new outcome adds to the set.
func (s *sizer[T]) bytesOf(outcome *T) int64 {
	if !s.text && !s.pointers {
		return s.direct
	}
	s.left = maxSized
	return s.direct + s.from(reflect.ValueOf(outcome).Elem())
}

// maxSized is the most parts of one outcome that are followed.
const maxSized = 1 << 16

// A reach adds up the memory that values refer to.
type reach struct {
	seen map[uintptr]bool // the outcomes keep these addresses in use
	left int              // parts
}

// seenBytes is the memory of an address in a reach.
const seenBytes = 32

func (r *reach) from(v reflect.Value) (bytes int64) {
	if r.left--; r.left < 0 {
		return 0
	}
	switch v.Kind() {
	case reflect.String:
		return int64(v.Len())
	case reflect.Struct:
		for i := range v.NumField() {
			bytes += r.from(v.Field(i))
		}
	case reflect.Array:
		return r.fromElements(v)
	case reflect.Interface:
		if !v.IsNil() {
			return int64(v.Elem().Type().Size()) + r.from(v.Elem())
		}
	case reflect.Pointer:
		if r.isNew(v) {
			bytes = seenBytes + int64(v.Type().Elem().Size())
			if !opaque(v.Type().Elem()) {
				bytes += r.from(v.Elem())
			}
		}
	case reflect.Slice:
		if r.isNew(v) {
			return seenBytes + int64(v.Cap())*int64(v.Type().Elem().Size()) + r.fromElements(v)
		}
	case reflect.Map:
		if r.isNew(v) {
			return seenBytes + r.fromEntries(v)
		}
	}
	return bytes
}

func (r *reach) fromElements(v reflect.Value) (bytes int64) {
	if v.Type().Elem().Kind() > reflect.Complex128 { // numbers refer to nothing
		for i := 0; i < v.Len() && r.left > 0; i++ {
			bytes += r.from(v.Index(i))
		}
	}
	return bytes
}

func (r *reach) fromEntries(v reflect.Value) int64 {
	const header, leastSlots = 48, 8
	bytes := header + int64(max(2*v.Len(), leastSlots))*int64(v.Type().Key().Size()+v.Type().Elem().Size()+1)
	for entries := v.MapRange(); r.left > 0 && entries.Next(); {
		bytes += r.from(entries.Key()) + r.from(entries.Value())
	}
	return bytes
}

// isNew reports whether a pointer, slice or map refers to memory that has not been seen before.
func (r *reach) isNew(v reflect.Value) bool {
	if v.IsNil() || r.seen[v.Pointer()] {
		return false
	}
	if r.seen == nil {
		r.seen = map[uintptr]bool{}
	}
	r.seen[v.Pointer()] = true
	return true
}
