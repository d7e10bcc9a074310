// Package demo is the command line that the example programs share: flags, a seed and output.
package demo

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// errUsage stands for a bad flag, which package flag has already explained.
var errUsage = errors.New("bad usage")

// A Console is an example's command line, input and output.
type Console struct {
	Flags *flag.FlagSet // add the example's own flags before Start
	Seed  uint64        // the value of -seed, or one picked at random
	In    io.Reader
	Out   io.Writer
	Err   io.Writer
	args  []string
}

// New returns a console, for [Main] or for a test.
func New(name string, args []string, in io.Reader, out, errOut io.Writer) *Console {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(errOut)
	return &Console{Flags: flags, In: in, Out: out, Err: errOut, args: args}
}

// Main runs an example on the real terminal, and exits non-zero if it fails.
func Main(run func(*Console) error) {
	switch err := run(New(filepath.Base(os.Args[0]), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)); {
	case err == nil, errors.Is(err, flag.ErrHelp):
	case errors.Is(err, errUsage):
		os.Exit(2)
	default:
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// Start parses the flags and returns the seed, which it prints if it was picked.
func (c *Console) Start() (seed uint64, err error) {
	if err := c.Parse(); err != nil {
		return 0, err
	}
	c.PrintSeed()
	return c.Seed, nil
}

// Parse parses the flags, and picks a seed unless -seed gives one.
func (c *Console) Parse() error {
	c.Flags.Uint64Var(&c.Seed, "seed", 0, "repeat the run that had this `number` (default: pick one)")
	c.Seed = rand.Uint64()
	if err := c.Flags.Parse(c.args); err != nil {
		return errors.Join(errUsage, err)
	}
	if c.Flags.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q: see -help", c.Flags.Arg(0))
	}
	return nil
}

// PrintSeed prints a seed that was picked, so that the run can be repeated.
func (c *Console) PrintSeed() {
	if !c.Given("seed") {
		c.Printf("(-seed %d repeats this run)\n", c.Seed)
	}
}

// Given reports whether a flag has been set.
func (c *Console) Given(name string) (found bool) {
	c.Flags.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

// Printf prints to the console's output.
func (c *Console) Printf(format string, args ...any) { _, _ = fmt.Fprintf(c.Out, format, args...) }

// Println prints a line to the console's output.
func (c *Console) Println(args ...any) { _, _ = fmt.Fprintln(c.Out, args...) }
