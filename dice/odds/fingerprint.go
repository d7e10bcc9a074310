package odds

import (
	"math"
	"reflect"
	"sync"

	"github.com/houserules/houserules/internal/counting"
)

// mix returns the hash of a sequence, from that of all but its last number.
func mix(hash, x uint64) uint64 {
	hash = hash*0x9e3779b97f4a7c15 + x + 1
	hash = (hash ^ hash>>32) * 0xd6e8feb86659fd93
	return hash ^ hash>>32
}

func mixAll(hash uint64, numbers []int) uint64 {
	for _, n := range numbers {
		hash = hash*0x9e3779b97f4a7c15 + uint64(n)
	}
	return mix(hash, uint64(len(numbers)))
}

// fingerprint returns a hash of a value and of what it points to. Values with the same contents
// have the same fingerprint, even if they hold NaNs or different pointers. It has no random seed,
// unlike package maphash, so that a rule gets the same verdict in every process.
func fingerprint[T any](value T) uint64 {
	if hash, ok := quickFingerprint(&value); ok {
		return hash
	}
	onHeap := value
	return fingerprintAt(&onHeap)
}

// fingerprintAt is fingerprint for a value that is already on the heap, which saves an allocation.
func fingerprintAt[T any](value *T) uint64 {
	if hash, ok := quickFingerprint(value); ok {
		return hash
	}
	h := hasher{left: maxHashed}
	h.add(reflect.ValueOf(value).Elem())
	return h.hash
}

// quickFingerprint is for the commonest types, which need no reflection.
func quickFingerprint(pointer any) (hash uint64, ok bool) {
	switch value := pointer.(type) {
	case *int:
		return mix(0, uint64(*value)), true
	case *bool:
		if *value {
			return mix(0, 1), true
		}
		return mix(0, 0), true
	}
	return 0, false
}

// maxHashed is the most parts of a value that are hashed, which also ends any cycle of pointers.
const maxHashed = 2048

type hasher struct {
	hash uint64
	left int // parts
}

func (h *hasher) mix(x uint64) { h.hash = mix(h.hash, x) }

func (h *hasher) add(v reflect.Value) {
	if h.left--; h.left < 0 {
		return
	}
	switch kind := v.Kind(); {
	case v.CanInt():
		h.mix(uint64(v.Int()))
	case kind == reflect.Struct:
		for i := range v.NumField() {
			h.add(v.Field(i))
		}
	case v.CanUint():
		h.mix(v.Uint())
	case kind == reflect.Bool && v.Bool():
		h.mix(1)
	case kind == reflect.String:
		h.addText(v.String())
	case v.CanFloat():
		h.mix(math.Float64bits(v.Float() + 0)) // adding zero drops the sign of -0
	case v.CanComplex():
		h.mix(math.Float64bits(real(v.Complex()) + 0))
		h.mix(math.Float64bits(imag(v.Complex()) + 0))
	case kind == reflect.Array, kind == reflect.Slice:
		h.mix(uint64(v.Len()))
		for i := 0; i < v.Len() && h.left > 0; i++ {
			h.add(v.Index(i))
		}
	case kind == reflect.Map:
		h.addMap(v)
	case kind == reflect.Interface && !v.IsNil():
		h.addText(v.Elem().Type().String())
		h.add(v.Elem())
	case kind == reflect.Pointer && !v.IsNil() && !opaque(v.Type().Elem()):
		h.mix(1)
		h.add(v.Elem())
	default:
		h.mix(0)
	}
}

func (h *hasher) addText(s string) {
	for i := range min(len(s), maxHashed) {
		h.hash = h.hash*0x100000001b3 + uint64(s[i])
	}
	h.mix(uint64(len(s)))
}

// addMap gives each entry an equal share of what is left, so that their order makes no difference.
func (h *hasher) addMap(v reflect.Value) {
	share, sum := h.left/(2*v.Len()+1), uint64(v.Len())
	for entries := v.MapRange(); share > 0 && entries.Next(); h.left -= share {
		entry := hasher{left: share}
		entry.add(entries.Key())
		entry.add(entries.Value())
		sum += entry.hash
	}
	h.mix(sum)
}

// opaque reports whether a type may change though no rule is at fault, so that its contents must
// not be read. Such are a count's own Rand, a time zone, and anything that has a lock.
func opaque(t reflect.Type) bool {
	if t.Kind() != reflect.Struct {
		return false
	}
	known, ok := opaqueStructs.Load(t)
	if !ok {
		known = opaqueStruct(t)
		opaqueStructs.Store(t, known)
	}
	return known.(bool)
}

// opaqueStructs has the answer of opaqueStruct for each type, since it is slow to list fields.
var opaqueStructs sync.Map

func opaqueStruct(t reflect.Type) bool {
	switch t {
	case reflect.TypeFor[walker](), reflect.TypeFor[player](), reflect.TypeFor[counting.Unordered]():
		return true
	}
	if pkg := t.PkgPath(); pkg == "sync" || pkg == "sync/atomic" || pkg == "time" && t.Name() == "Location" {
		return true
	}
	for i := range t.NumField() {
		if opaque(t.Field(i).Type) {
			return true
		}
	}
	return false
}
