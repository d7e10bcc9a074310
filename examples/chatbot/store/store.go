// Package store keeps a bot's records as JSON in one bbolt file, and hands out
// chance as part of a transaction.
package store

import (
	"cmp"
	"errors"
	"fmt"
	"sync"

	"go.etcd.io/bbolt"

	"github.com/houserules/houserules/dice"
)

// ErrFailed marks trouble with the file itself, which is no user's doing.
var ErrFailed = errors.New("store: storage failed")

var (
	aboutBucket    = []byte("about")
	recordsBucket  = []byte("records")
	damagedBucket  = []byte("damaged")
	requestsBucket = []byte("requests")
)

// A Store is an open file. It is safe for concurrent use.
type Store struct {
	mu   sync.Mutex // so that nothing comes between finding a record damaged and moving it
	db   *bbolt.DB
	seed *uint64
}

// Close waits for the transaction under way, and closes the file.
func (s *Store) Close() error { return failure(s.db.Close()) }

// Update runs work as one transaction, and returns nil once that is on disk.
// Transactions run one at a time, so work must be quick.
//
// If work fails, nothing changes, not even a seeded generator. The exception is a
// [*LoadError] for a damaged record: that is moved to the bucket "damaged", where
// it is kept for repair and no longer in anybody's way.
func (s *Store) Update(work func(*Tx, dice.Rand) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	var refusal error
	err := s.db.Update(func(bolt *bbolt.Tx) error {
		tx := &Tx{bolt: bolt}
		err := s.withChance(tx, work)
		refusal = cmp.Or(tx.err, err)
		return refusal
	})
	if unread, ok := errors.AsType[*LoadError](refusal); ok && !unread.Newer() {
		if err := s.db.Update(func(tx *bbolt.Tx) error { return setAside(tx, []byte(unread.Key)) }); err != nil {
			return failure(err)
		}
	}
	return cmp.Or(refusal, failure(err))
}

// withChance saves a seeded generator along with what it rolled, so that a
// restart neither repeats a roll nor skips one.
func (s *Store) withChance(tx *Tx, work func(*Tx, dice.Rand) error) error {
	if s.seed == nil {
		return work(tx, dice.Unpredictable())
	}
	key := Key(fmt.Sprint("generator/", *s.seed))
	generator := GetOr(tx, key, *dice.Seeded(*s.seed))
	if err := work(tx, &generator); err != nil {
		return err
	}
	return Put(tx, key, generator)
}

func failure(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", ErrFailed, err)
}
