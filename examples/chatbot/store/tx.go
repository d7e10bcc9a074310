package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"go.etcd.io/bbolt"
)

// Memory is how long [Tx.FirstSight] remembers a request.
const Memory = time.Hour

// A Key names a record. It is a path, such as "1234/game/7".
type Key string

// A LoadError says that a record cannot be used. See [Store.Update].
type LoadError struct {
	Key Key
	Err error
}

// Error names the record and its fault.
func (e *LoadError) Error() string { return fmt.Sprintf("store: cannot load %s: %v", e.Key, e.Err) }

// Newer reports whether a newer release of the library saved the record. If not, it is damaged.
func (e *LoadError) Newer() bool { return errors.Is(e.Err, errors.ErrUnsupported) }

// A Tx is a transaction. It is good only during [Store.Update].
//
// Reading returns no error. A record that cannot be used reads as missing, and the transaction
// then fails with a [*LoadError], whatever its work goes on to do.
type Tx struct {
	bolt *bbolt.Tx
	err  error // the first
}

func (tx *Tx) records() *bbolt.Bucket { return tx.bolt.Bucket(recordsBucket) }

// Get loads a record; ok is false if there is none. The library's opaque states check themselves
// as they load, and its plain structs have a Validate method, which Get calls.
func Get[T any](tx *Tx, key Key) (_ T, ok bool) {
	var value, none T
	data := tx.records().Get([]byte(key))
	if data == nil {
		return none, false
	}
	err := Decode(data, &value)
	if v, checks := any(value).(interface{ Validate() error }); checks && err == nil {
		err = v.Validate()
	}
	if err != nil {
		tx.err = cmp.Or[error](tx.err, &LoadError{key, err})
		return none, false
	}
	return value, true
}

// Decode reads a record. It refuses what json.Unmarshal would skip and the next Put would lose.
func Decode[T any](data []byte, value *T) error {
	if !json.Valid(data) || string(data) == "null" {
		return errors.New("it is not JSON, or is null")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(value)
}

// GetOr is [Get] with a value to use if there is no record.
func GetOr[T any](tx *Tx, key Key, fresh T) T {
	if value, ok := Get[T](tx, key); ok {
		return value
	}
	return fresh
}

// Put saves a record.
func Put[T any](tx *Tx, key Key, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return failure(err)
	}
	return failure(tx.records().Put([]byte(key), data))
}

// Delete removes a record, if it is there.
func (tx *Tx) Delete(key Key) error { return failure(tx.records().Delete([]byte(key))) }

// Keys returns the keys that start with prefix, in the order of their bytes.
func (tx *Tx) Keys(prefix Key) []Key {
	var keys []Key
	cursor := tx.records().Cursor()
	for k, _ := cursor.Seek([]byte(prefix)); k != nil && bytes.HasPrefix(k, []byte(prefix)); k, _ = cursor.Next() {
		keys = append(keys, Key(k))
	}
	return keys
}

// NewID returns a number, from 1, that this file has never given before.
func (tx *Tx) NewID() uint64 {
	id, err := tx.records().NextSequence()
	tx.err = cmp.Or(tx.err, failure(err))
	return id
}

// FirstSight notes a request's ID, and reports whether it is new. IDs are
// forgotten from the lowest up, so they should grow with time, as Discord's do.
func (tx *Tx) FirstSight(id string, now time.Time) bool {
	requests, key := tx.bolt.Bucket(requestsBucket), fmt.Appendf(nil, "%020s", id)
	cursor := requests.Cursor()
	for k, v := cursor.First(); k != nil && tx.err == nil; k, v = cursor.First() {
		if seen, err := time.Parse(time.RFC3339, string(v)); err == nil && now.Sub(seen) < Memory {
			break
		}
		tx.err = failure(cursor.Delete())
	}
	if requests.Get(key) != nil {
		return false
	}
	tx.err = cmp.Or(tx.err, failure(requests.Put(key, now.AppendFormat(nil, time.RFC3339))))
	return true
}
