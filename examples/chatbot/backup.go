package main

import (
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"github.com/houserules/houserules/examples/chatbot/store"
)

// keepBackups copies the store into a folder now, and then once a day and on each
// SIGHUP, until stop is called. Each copy is named for its time, so that a bot that
// starts afresh cannot replace a good copy with an empty one.
func keepBackups(records *store.Store, folder string, log *slog.Logger) (stop func(), err error) {
	backUp := func() error {
		if err := os.MkdirAll(folder, 0o700); err != nil {
			return err
		}
		return records.Backup(filepath.Join(folder, time.Now().UTC().Format("20060102T150405.000Z")+".db"))
	}
	if err := backUp(); err != nil {
		return nil, fmt.Errorf("cannot take a backup: %w", err)
	}
	asked := make(chan os.Signal, 1)
	signal.Notify(asked, syscall.SIGHUP)
	var running sync.WaitGroup
	running.Go(func() {
		for {
			select {
			case _, open := <-asked:
				if !open {
					return
				}
			case <-time.After(24 * time.Hour):
			}
			if err := backUp(); err != nil {
				log.Error("cannot take a backup", "error", err)
			}
		}
	})
	return func() {
		signal.Stop(asked)
		close(asked)
		running.Wait()
	}, nil
}
