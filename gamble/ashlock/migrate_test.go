package ashlock_test

import (
	"testing"

	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
)

func TestEventsOfTheFirstFormLoad(t *testing.T) {
	testkit.StoredEvents[ashlock.Event](t, "events")
}
