package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// version names the layout of the file and of the bot's own records. Raise it when a
// record gains a field, so that an older bot refuses the file instead of losing the field.
// An older file needs only the new number, since its records are converted as they are opened.
const version = "3"

// lockWait is how long to wait for another bot to let go of the file.
const lockWait = time.Second

// Open opens the file, or starts one if it is missing or empty. It reads the whole
// file first, and leaves a damaged one as it is.
//
// With a nil seed, chance is unpredictable. Otherwise it carries on from where that
// seed had got to in this file.
func Open(path string, seed *uint64) (*Store, error) {
	db, err := open(path)
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, fmt.Errorf("cannot open %s: another bot is using it", path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	if err := db.Update(prepare); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", path, err), db.Close())
	}
	return &Store{db: db, seed: seed}, nil
}

func open(path string) (*bbolt.DB, error) {
	info, err := os.Stat(path)
	fresh := errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0
	if err == nil && !fresh && !info.IsDir() {
		if err := verify(path); err != nil {
			return nil, err
		}
	}
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockWait})
	if err != nil && fresh && !errors.Is(err, bolterrors.ErrTimeout) {
		// On a full disk, bbolt leaves part of its first write, which it could never open.
		_ = os.Truncate(path, 0) // this fails if the file was not even created
	}
	return db, err
}

func prepare(tx *bbolt.Tx) error {
	buckets := [][]byte{aboutBucket, recordsBucket, damagedBucket, requestsBucket}
	for _, name := range buckets {
		if _, err := tx.CreateBucketIfNotExists(name); err != nil {
			return err
		}
	}
	about, key := tx.Bucket(aboutBucket), []byte("version")
	if found := string(about.Get(key)); !slices.Contains([]string{"", "1", "2", version}, found) {
		return fmt.Errorf("it is version %s, and this bot reads up to version %s: use a newer bot", found, version)
	}
	return cmp.Or(about.Put(key, []byte(version)), tx.ForEach(func(name []byte, _ *bbolt.Bucket) error {
		if !slices.ContainsFunc(buckets, func(known []byte) bool { return bytes.Equal(known, name) }) {
			return damage(fmt.Errorf("it has a bucket %q", name))
		}
		return nil
	}))
}

func damage(err error) error {
	return fmt.Errorf("it is damaged, or is not this bot's (%w): put a backup in its place, or move it away to start afresh", err)
}

// verify returns an error unless bbolt can safely use the file. Opened only for
// reading, bbolt checks its first two pages and touches no others.
func verify(path string) error {
	db, err := bbolt.Open(path, 0, &bbolt.Options{Timeout: lockWait, ReadOnly: true})
	if _, bySystem := errors.AsType[syscall.Errno](err); bySystem || errors.Is(err, bolterrors.ErrTimeout) {
		return err
	}
	if err == nil {
		err = cmp.Or(db.View(checkPages), db.Close())
	}
	if err != nil {
		return damage(err)
	}
	return nil
}

// Backup copies the store to a file that [Open] can use, while commands go on.
// The file appears only once it is whole and on disk.
func (s *Store) Backup(path string) error {
	partial, err := os.OpenFile(path+".partial", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	err = s.db.View(func(tx *bbolt.Tx) error {
		_, err := tx.WriteTo(partial)
		return err
	})
	if err := cmp.Or(err, partial.Sync(), partial.Close()); err != nil {
		return errors.Join(err, os.Remove(partial.Name()))
	}
	return os.Rename(partial.Name(), path)
}
