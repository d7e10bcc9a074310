package ashlock_test

import (
	"encoding/json"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
)

func TestAViewDoesNotLoad(t *testing.T) {
	view := testkit.Must(ashlock.Rules{}.Start(dice.Seeded(1))).View(0)
	saved := testkit.Must(json.Marshal(view))
	testkit.Refused(t, json.Unmarshal(saved, &view), ashlock.ErrInvalid, "a view does not load")
	testkit.Equal(t, testkit.Must(json.Marshal(view)), saved)
}
