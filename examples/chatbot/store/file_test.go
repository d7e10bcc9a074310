package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/chatbot/store"
)

const stocked = 100

func key(i int) store.Key { return store.Key(fmt.Sprint("record/", i)) }

func text(i int) string { return strings.Repeat(fmt.Sprint(i), 100) }

func stock(tx *store.Tx, _ dice.Rand) (err error) {
	for i := range stocked {
		err = errors.Join(err, store.Put(tx, key(i), text(i)))
	}
	return err
}

func checkStock(tx *store.Tx, _ dice.Rand) error {
	for i := range stocked {
		if got, _ := store.Get[string](tx, key(i)); got != text(i) {
			return fmt.Errorf("%s is %q", key(i), got)
		}
	}
	return nil
}

func TestADamagedFileOpensWholeOrIsRefusedInOneLine(t *testing.T) {
	path, page := tempFile(t), os.Getpagesize()
	check(t, update(t, path, nil, stock))
	check(t, update(t, path, nil, stock)) // so that either of bbolt's first two pages leads to every record
	whole, err := os.ReadFile(path)
	check(t, err)
	damaged := map[string][]byte{"one byte": whole[:1]}
	for at := page; at < len(bytes.TrimRight(whole, "\x00")); at += page {
		damaged[fmt.Sprint("cut at ", at)] = whole[:at]
		damaged[fmt.Sprint("cut at ", at+100)] = whole[:at+100]
		damaged[fmt.Sprint("zeros at ", at)] = slices.Concat(whole[:at], make([]byte, page), whole[at+page:])
		damaged[fmt.Sprint("wild offsets at ", at)] = slices.Concat(whole[:at+16], bytes.Repeat([]byte{0x10}, 32), whole[at+48:])
	}
	refused := 0
	for name, data := range damaged {
		check(t, os.WriteFile(path, data, 0o600))
		s, err := store.Open(path, nil)
		if err == nil {
			if err := errors.Join(s.Update(checkStock), s.Update(stock), s.Close()); err != nil {
				t.Errorf("%s: it opens, but %v", name, err)
			}
			continue
		}
		refused++
		if line := err.Error(); !strings.Contains(line, "is damaged") || !strings.Contains(line, "backup") || strings.Contains(line, "\n") {
			t.Errorf("%s: got %v", name, err)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(after, data) {
			t.Errorf("%s: the file was changed", name)
		}
	}
	if refused < len(damaged)/2 {
		t.Errorf("only %d of %d files were refused", refused, len(damaged))
	}
}

func TestABackupTakenDuringCommandsHoldsOneMoment(t *testing.T) {
	s, err := store.Open(tempFile(t), nil)
	check(t, err)
	check(t, s.Update(stock))
	var commands sync.WaitGroup
	commands.Go(func() {
		for n := range 50 {
			if err := s.Update(func(tx *store.Tx, _ dice.Rand) error {
				return errors.Join(store.Put(tx, "a", n), store.Put(tx, "z", n))
			}); err != nil {
				t.Error(err)
			}
		}
	})
	for range 5 {
		backup := tempFile(t)
		check(t, s.Backup(backup))
		check(t, update(t, backup, nil, func(tx *store.Tx, _ dice.Rand) error {
			first, _ := store.Get[int](tx, "a")
			if last, _ := store.Get[int](tx, "z"); first != last {
				t.Errorf("the backup has half a transaction: %d and %d", first, last)
			}
			return checkStock(tx, nil)
		}))
	}
	commands.Wait()
	check(t, s.Close())
}

// A header is the first 16 bytes of a page. The next 16 are its first element.
func TestAFlippedBitInAPageIsHarmlessOrRefused(t *testing.T) {
	path, page := tempFile(t), os.Getpagesize()
	check(t, update(t, path, nil, stock))
	check(t, update(t, path, nil, stock))
	whole, err := os.ReadFile(path)
	check(t, err)
	var places []int
	for _, name := range []string{"records", "damaged", "about"} {
		for at := range whole {
			if bytes.HasPrefix(whole[at:], []byte(name)) {
				places = append(places, at)
			}
		}
	}
	for at := 2 * page; at < len(bytes.TrimRight(whole, "\x00")); at += page {
		for i := range 32 {
			places = append(places, at+i)
		}
	}
	refused := 0
	for i, at := range places {
		data, bit := bytes.Clone(whole), (i+i/32)%8
		if at%page == 12 { // so that the page takes in the next one
			bit = 0
		}
		data[at] ^= 1 << bit
		check(t, os.WriteFile(path, data, 0o600))
		s, err := store.Open(path, nil)
		if err == nil {
			if err := errors.Join(s.Update(checkStock), s.Close()); err != nil {
				t.Errorf("bit %d of byte %d: it opens, but %.100v", bit, at, err)
			}
			continue
		}
		refused++
		if after, _ := os.ReadFile(path); !bytes.Equal(after, data) || !strings.Contains(err.Error(), "is damaged") {
			t.Errorf("bit %d of byte %d: the file was changed, or the error is wrong: %v", bit, at, err)
		}
	}
	if refused < len(places)/4 {
		t.Errorf("only %d of %d files were refused", refused, len(places))
	}
}
