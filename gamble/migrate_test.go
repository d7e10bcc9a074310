package gamble_test

import (
	"testing"

	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
)

func TestEventsOfTheFirstFormLoad(t *testing.T) {
	testkit.StoredEvents[gamble.BlackjackEvent](t, "blackjack-events")
	testkit.StoredEvents[gamble.KlondikeEvent](t, "klondike-events")
}
