package store

import (
	"encoding/binary"
	"errors"
	"os"

	"go.etcd.io/bbolt"
)

// These are from version 2 of bbolt's format. A page starts with a header: its number (8 bytes),
// kind (2), count of elements (2) and count of further pages (4). An element has the same size.
const (
	headerSize                       = 16
	branchPage, leafPage, freePage   = 0x01, 0x02, 0x10
	metaRoot, metaFreePage, metaTxID = 32, 48, 64 // offsets in each of the first two pages
)

var (
	errPages = errors.New("its pages do not fit together")
	native   = binary.NativeEndian
)

// pages is a bbolt file. An offset outside it causes a panic, which [checkPages] catches.
type pages struct {
	data []byte
	size uint64
	seen map[uint64]bool
}

// checkPages returns an error unless bbolt can safely use the file. bbolt trusts every offset and
// count, so that one bad bit can crash its own check or make it loop. Those are checked first.
func checkPages(tx *bbolt.Tx) (err error) {
	data, err := os.ReadFile(tx.DB().Path())
	if err != nil {
		return err
	}
	if int64(len(data)) < tx.Size() {
		return errors.New("it is cut short")
	}
	defer func() {
		if recover() != nil {
			err = errPages
		}
	}()
	file := pages{data[:tx.Size():tx.Size()], uint64(tx.DB().Info().PageSize), map[uint64]bool{}}
	meta := data
	if native.Uint64(meta[metaTxID:]) != uint64(tx.ID()) {
		meta = data[file.size:]
	}
	if !file.freeList(native.Uint64(meta[metaFreePage:])) || !file.tree(file.page(native.Uint64(meta[metaRoot:])), true) {
		return errPages
	}
	for range tx.Check() {
		err = errPages
	}
	return err
}

// page returns a page with those that continue it, or nil if it is out of place or met twice.
func (f pages) page(id uint64) []byte {
	p := f.data[id*f.size:]
	count := 1 + uint64(native.Uint32(p[12:]))
	if native.Uint64(p) != id || !f.claim(id, count) {
		return nil
	}
	return p[: count*f.size : count*f.size]
}

// claim reports whether some pages in a row are within the file, and have had no other use.
func (f pages) claim(first, count uint64) bool {
	for i := range count {
		id := first + i
		if id < 2 || id >= uint64(len(f.data))/f.size || f.seen[id] {
			return false
		}
		f.seen[id] = true
	}
	return true
}

// freeList reports whether a page lists pages that can be free.
func (f pages) freeList(id uint64) bool {
	p := f.page(id)
	count, ids := uint64(native.Uint16(p[10:])), p[headerSize:]
	if count == 0xFFFF { // the real count comes first
		count, ids = native.Uint64(ids), ids[8:]
	}
	for i := range count {
		if !f.claim(native.Uint64(ids[8*i:]), 1) {
			return false
		}
	}
	return native.Uint16(p[8:]) == freePage
}

// tree reports whether a page and all below it are intact: the keys and values follow the elements
// with no gap. The leaves of the top tree hold buckets, and those of a bucket hold records.
func (f pages) tree(p []byte, top bool) bool {
	kind, count := native.Uint16(p[8:]), uint64(native.Uint16(p[10:]))
	intact := kind == leafPage || kind == branchPage && count > 0
	next := headerSize * (1 + count)
	for at := uint64(headerSize); intact && at <= headerSize*count; at += headerSize {
		field := func(i uint64) uint64 { return uint64(native.Uint32(p[at+4*i:])) }
		if kind == branchPage { // offset, key's size, page
			intact = at+field(0) == next && f.tree(f.page(native.Uint64(p[at+8:])), top)
			next += field(1)
			continue
		}
		start, end := next+field(2), next+field(2)+field(3) // is a bucket, offset, key's size, value's size
		value := p[start:end:end]
		intact = at+field(1) == next && (top && field(0) == 1 && f.bucket(value) || !top && field(0) == 0)
		next = end
	}
	return intact && next <= uint64(len(p))
}

// bucket checks a bucket, whose header gives its first page or is followed by its only one.
func (f pages) bucket(value []byte) bool {
	if root := native.Uint64(value); root != 0 {
		return f.tree(f.page(root), false)
	}
	return f.tree(value[headerSize:], false)
}
