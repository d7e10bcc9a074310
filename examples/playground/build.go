package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// engineFile is the library and package engine, compiled to WebAssembly.
const engineFile = "engine.wasm"

// build writes the site to dir: the engine, Go's script that runs it, the rule pages, and the files
// in web. It must be run in the playground's own directory.
func build(ctx context.Context, dir string) error {
	if _, err := os.Stat("web/index.html"); err != nil {
		return errors.New("run this in its own directory, with: go run -C examples/playground")
	}
	if err := checkDestination(dir); err != nil {
		return err
	}

	compile := exec.CommandContext(ctx, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w",
		"-o", filepath.Join(dir, engineFile), "./wasm")
	compile.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := compile.CombinedOutput(); err != nil {
		return fmt.Errorf("compiling the engine: %w\n%s", err, output)
	}

	// The script must come from the same release of Go as the compiler.
	root, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	if err != nil {
		return fmt.Errorf("finding Go's own files: %w", err)
	}
	script := filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js")
	if err := copyFile(filepath.Join(dir, "wasm_exec.js"), script); err != nil {
		return err
	}

	if err := writeManual(dir); err != nil {
		return err
	}

	// os.CopyFS would refuse to replace the files of an earlier build.
	return fs.WalkDir(os.DirFS("web"), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return copyFile(filepath.Join(dir, name), filepath.Join("web", name))
	})
}

// checkDestination refuses a directory that holds something other than an earlier
// build, whose index.html would be lost.
func checkDestination(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	isEngine := func(entry fs.DirEntry) bool { return entry.Name() == engineFile }
	if len(entries) > 0 && !slices.ContainsFunc(entries, isEngine) {
		return fmt.Errorf("%s holds other files: give a new directory, or that of an earlier build", dir)
	}
	return nil
}

func copyFile(to, from string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return writeFile(to, data)
}

// writeFile writes a file, and makes its directory if need be.
func writeFile(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, data, 0o644)
}
