package store_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/chatbot/store"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// update opens the file for one transaction.
func update(t *testing.T, path string, seed *uint64, work func(*store.Tx, dice.Rand) error) error {
	s, err := store.Open(path, seed)
	check(t, err)
	defer func() { check(t, s.Close()) }()
	return s.Update(work)
}

// raw reaches into a store's file.
func raw(t *testing.T, path string, work func(*bbolt.Tx) error) {
	s, err := store.Open(path, nil)
	check(t, err)
	check(t, s.Close())
	db, err := bbolt.Open(path, 0o600, nil)
	check(t, err)
	check(t, errors.Join(db.Update(work), db.Close()))
}

func tempFile(t *testing.T) string { return filepath.Join(t.TempDir(), "bot.db") }

func TestASeedCarriesOnFromItsLastCommit(t *testing.T) {
	path, want, refused := tempFile(t), dice.Seeded(7), errors.New("refused")
	draw := func(seed *uint64, outcome error) (n int) {
		err := update(t, path, seed, func(_ *store.Tx, r dice.Rand) error {
			n = r.IntN(1 << 30)
			return outcome
		})
		if !errors.Is(err, outcome) {
			t.Fatalf("got %v, want %v", err, outcome)
		}
		return n
	}
	for range 3 {
		draw(new(uint64(7)), refused)
		draw(new(uint64(8)), nil)
		draw(nil, nil)
		if got, want := draw(new(uint64(7)), nil), want.IntN(1<<30); got != want {
			t.Errorf("drew %d, want %d", got, want)
		}
	}
}

func TestADamagedRecordIsKeptApart(t *testing.T) {
	path := tempFile(t)
	for i, record := range []string{`"words"`, `{"Count":1,"Cuont":2}`, `null`, `{"Count":1}}`, `{"Cou`} {
		raw(t, path, func(tx *bbolt.Tx) error { return tx.Bucket([]byte("records")).Put([]byte("a"), []byte(record)) })
		err := update(t, path, nil, func(tx *store.Tx, _ dice.Rand) error {
			check(t, store.Put(tx, "b", 1))
			if got, ok := store.Get[struct{ Count int }](tx, "a"); ok || got.Count != 0 {
				t.Errorf("%s reads as %v, and not as missing", record, got)
			}
			return store.Put(tx, "a", 2)
		})
		if _, ok := errors.AsType[*store.LoadError](err); !ok {
			t.Fatalf("%s: got %v", record, err)
		}
		raw(t, path, func(tx *bbolt.Tx) error {
			left, _ := tx.Bucket([]byte("records")).Cursor().First()
			damaged := tx.Bucket([]byte("damaged"))
			if kept := damaged.Get(fmt.Append(nil, "a#", i+1)); string(kept) != record || left != nil || damaged.Stats().KeyN != i+1 {
				t.Errorf("%s: kept %q among %d, and left %q", record, kept, damaged.Stats().KeyN, left)
			}
			return nil
		})
	}
}

func TestWhatReplacesADamagedRecordIsNotSetAside(t *testing.T) {
	s, err := store.Open(tempFile(t), nil)
	check(t, err)
	defer func() { check(t, s.Close()) }()
	check(t, s.Update(func(tx *store.Tx, _ dice.Rand) error { return store.Put(tx, "count", "words") }))
	var refused atomic.Int32
	var wg sync.WaitGroup
	for range 20 {
		wg.Go(func() {
			if s.Update(func(tx *store.Tx, _ dice.Rand) error {
				return store.Put(tx, "count", store.GetOr(tx, "count", 0)+1)
			}) != nil {
				refused.Add(1)
			}
		})
	}
	wg.Wait()
	check(t, s.Update(func(tx *store.Tx, _ dice.Rand) error {
		if n := store.GetOr(tx, "count", 0); n != 19 || refused.Load() != 1 {
			t.Errorf("counted to %d, with %d refused", n, refused.Load())
		}
		return nil
	}))
}

func TestANewerFileIsRefusedAndLeftAlone(t *testing.T) {
	path := tempFile(t)
	raw(t, path, func(tx *bbolt.Tx) error {
		about := tx.Bucket([]byte("about"))
		if got := about.Get([]byte("version")); string(got) != "3" {
			t.Errorf("a new file is version %q", got)
		}
		return about.Put([]byte("version"), []byte("4"))
	})
	for range 2 {
		if _, err := store.Open(path, nil); err == nil || !strings.Contains(err.Error(), "it is version 4") {
			t.Fatalf("got %v", err)
		}
	}
}

func TestKeysKeepToTheirPrefix(t *testing.T) {
	check(t, update(t, tempFile(t), nil, func(tx *store.Tx, _ dice.Rand) error {
		for _, key := range []store.Key{"a/1", "b/1", "b/2", "c/1"} {
			check(t, store.Put(tx, key, 0))
		}
		if got := tx.Keys("b/"); !slices.Equal(got, []store.Key{"b/1", "b/2"}) {
			t.Errorf("got %v", got)
		}
		return nil
	}))
}

func TestARequestIsRememberedForAnHour(t *testing.T) {
	path, start := tempFile(t), time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		id      string
		minutes time.Duration
		first   bool
	}{{"9", 0, true}, {"10", 30, true}, {"9", 59, false}, {"10", 61, false}, {"9", 61, true}} {
		check(t, update(t, path, nil, func(tx *store.Tx, _ dice.Rand) error {
			if first := tx.FirstSight(c.id, start.Add(c.minutes*time.Minute)); first != c.first {
				t.Errorf("%+v: got %v", c, first)
			}
			return nil
		}))
	}
}

func TestOpenSaysWhyItCannot(t *testing.T) {
	notes, busy := tempFile(t), tempFile(t)
	text := strings.Repeat("my notes\n", 2000)
	check(t, os.WriteFile(notes, []byte(text), 0o600))
	s, err := store.Open(busy, nil)
	check(t, err)
	for path, want := range map[string]string{notes: "not this bot's", busy: "another bot"} {
		if _, err := store.Open(path, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	check(t, s.Close())
	if after, _ := os.ReadFile(notes); string(after) != text {
		t.Error("a file that is no database was changed")
	}
}
