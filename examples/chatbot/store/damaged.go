package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"unicode/utf8"

	"go.etcd.io/bbolt"
)

// setAside moves a record, if there is one, to the bucket "damaged". It numbers what it keeps,
// since one key may be damaged twice.
func setAside(tx *bbolt.Tx, key []byte) error {
	records, damaged := tx.Bucket(recordsBucket), tx.Bucket(damagedBucket)
	if records.Get(key) == nil {
		return nil
	}
	n, err := damaged.NextSequence()
	if err != nil {
		return err
	}
	if err := damaged.Put(fmt.Appendf(nil, "%s#%d", key, n), records.Get(key)); err != nil {
		return err
	}
	return records.Delete(key)
}

// WriteDamaged writes a line for each record that is set aside: its name, a space and its JSON.
func (s *Store) WriteDamaged(w io.Writer) error {
	return s.db.View(func(tx *bbolt.Tx) error {
		return tx.Bucket(damagedBucket).ForEach(func(name, record []byte) error {
			_, err := fmt.Fprintf(w, "%s %s\n", name, bytes.ReplaceAll(record, []byte("\n"), []byte(" ")))
			return err
		})
	})
}

// Restore takes lines of [Store.WriteDamaged], mended by hand, and puts all their records back or
// none. Any record that has taken the place of one is set aside in its turn.
func (s *Store) Restore(lines []byte) error {
	return s.db.Update(func(tx *bbolt.Tx) error {
		for line := range bytes.Lines(bytes.TrimPrefix(lines, []byte("\uFEFF"))) {
			name, record, _ := bytes.Cut(bytes.TrimSpace(line), []byte(" "))
			if len(name) == 0 {
				continue
			}
			if tx.Bucket(damagedBucket).Get(name) == nil {
				return fmt.Errorf("no record called %.80q is set aside", name)
			}
			if !json.Valid(record) || !utf8.Valid(record) {
				return fmt.Errorf("the record %s is not JSON in UTF-8", name)
			}
			key := name[:bytes.LastIndexByte(name, '#')]
			if err := cmp.Or(setAside(tx, key), tx.Bucket(recordsBucket).Put(key, record), tx.Bucket(damagedBucket).Delete(name)); err != nil {
				return err
			}
		}
		return nil
	})
}
