// Package engine answers the page's requests, from JSON to JSON. It knows nothing of
// the browser, so it builds and is tested on any platform.
package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/houserules/houserules"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/playground/games"
	"github.com/houserules/houserules/threat"
)

// An Engine answers one call at a time. The zero Engine is ready to use.
type Engine struct {
	host games.Host
	// counted holds the odds of the last chart's texts, by how they were read, so that
	// typing in one does not count the others again.
	counted map[string][]series
}

// A request has one of its fields set, and Stored beside Game.
type request struct {
	Odds   *oddsRequest   `json:"odds"`
	Roll   *expressions   `json:"roll"`
	Pace   *paceRequest   `json:"pace"`
	Sample bool           `json:"sample"` // asks for the sample adventure file
	About  games.Name     `json:"about"`
	Game   *games.Request `json:"game"`
	Stored string         `json:"stored"` // the last Store of that game
}

// A reply has a result or an error. The worker keeps Store from the page, since the
// hidden cards follow from it.
type reply struct {
	Result any    `json:"result,omitempty"`
	Store  string `json:"store,omitempty"`
	Error  string `json:"error,omitempty"`
}

// Call answers a request. Long work reports to progress as it goes.
func (e *Engine) Call(ctx context.Context, requestJSON []byte, progress func(done, total int)) []byte {
	replyJSON, err := e.call(ctx, requestJSON, progress)
	if err != nil {
		replyJSON, _ = json.Marshal(reply{Error: houserules.Reason(err)}) // a string always marshals
	}
	return replyJSON
}

func (e *Engine) call(ctx context.Context, requestJSON []byte, progress func(done, total int)) ([]byte, error) {
	var req request
	err := json.Unmarshal(requestJSON, &req)
	if err != nil {
		return nil, fmt.Errorf("cannot read the request: %w", err)
	}
	var rep reply
	switch {
	case req.Odds != nil:
		rep.Result, err = e.odds(ctx, *req.Odds)
	case req.Roll != nil:
		rep.Result, err = roll(dice.Unpredictable(), *req.Roll)
	case req.Pace != nil:
		rep.Result, err = pace(ctx, *req.Pace, progress)
	case req.Sample:
		rep.Result = string(threat.SampleFile())
	case req.About != "":
		rep.Result, err = games.Describe(req.About)
	case req.Game != nil:
		rep.Result, rep.Store, err = e.host.Do(ctx, *req.Game, req.Stored)
	default:
		err = errors.New("the request asks for nothing")
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(rep)
}
