package demo_test

import (
	"fmt"
	"testing"

	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/examples/internal/demotest"
	"github.com/houserules/houserules/internal/testkit"
)

func printSeed(c *demo.Console) error {
	seed, err := c.Start()
	c.Println(seed)
	return err
}

func TestAPickedSeedIsPrinted(t *testing.T) {
	testkit.Equal(t, testkit.Must(demotest.Run(printSeed, "", "-seed", "0")), "0\n")

	var announced, used uint64
	testkit.Must(fmt.Sscanf(testkit.Must(demotest.Run(printSeed, "")), "(-seed %d repeats this run)\n%d", &announced, &used))
	testkit.Equal(t, announced, used)
	if used < 1<<32 { // true of one 64-bit seed in four billion
		t.Errorf("the picked seed %d is small enough to guess", used)
	}

	for _, arg := range []string{"-seed=x", "-sede", "7"} {
		if _, err := demotest.Run(printSeed, "", arg); err == nil {
			t.Errorf("%s was accepted", arg)
		}
	}
}
