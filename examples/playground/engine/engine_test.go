package engine_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/houserules/houserules/examples/playground/engine"
)

func TestCall(t *testing.T) {
	odds := func(text string) string { return fmt.Sprintf(`{"odds": {"texts": [%q]}}`, text) }
	var e engine.Engine
	for _, c := range []struct{ request, want string }{
		{odds("2d6"), `{"result":"7","cells":[{"chance":0.16666666666666666,"percent":"16.67%","fraction":"1/6"}]}`},
		{odds("1d6!"), `"range":"1 to ∞"`},
		{odds("1d6!"), `"percent":"16.67%"}`}, // with no fraction, since the count was cut short
		{odds("10d6"), `"percent":"\u003c0.01%"`},
		{odds("1d200"), `"partial":false`},
		{odds("1d201"), `"partial":true`},
		{odds("1d2*1000000*1000000*1000+1"), `"result":"2000000000000001"`},
		{odds("1d2*1000000*1000000*1000000+1"), `too large to chart exactly`},
		{`{"roll": {"texts": ["2*1000000*1000000*1000000+1"]}}`, `"total":"2000000000000000001"`},
		{odds("roll20: 1d6/2"), `"mean":1.75`},
		{odds("roll20: 1d6/2"), `"range":"0.5 to 3"`},
		{odds("6#4d6kh3"), `"repeats":6`},
		{odds("fireball"), `no roll in it`},
		{odds("1d20+@a+@b"), `"needs":["a","b"]`},
		{odds("1d20+?{Bonus|0}"), `"dialect":"roll20"`},
		{`{"odds": {"texts": ["1d20+@dex+?{Cover|0}"], "values": {"dex": "3"}}}`, `"dialect":"roll20","reason":"only Roll20 has queries`},
		{odds("/em strikes for [[5d10!!sk2]]"), `"dialect":"roll20"`},
		{odds("roll20: 1d20+?{Bonus}"), `"needs":["Bonus"]`},
		{odds(strings.Repeat("[[1d4]] and ", 7)), `"series":null`},
		{`{"odds": {"texts": ["@a+@b"], "values": {"a": " +3 ", "b": "1d4+@c", "c": ""}}}`, `"needs":["c"]`},
		{`{"odds": {"texts": ["roll20: 1d6@{reroll}+1"], "values": {"reroll": " "}}}`, `"mean":4.5`},
		{`{"odds": {"texts": ["roll20: 1d6 @{bonus}"], "values": {"bonus": "+2"}}}`, `"mean":5.5`},
		{`{"odds": {"texts": ["1d6-@a*2"], "values": {"a": "-2"}}}`, `"mean":7.5`},
		{`{"odds": {"texts": ["1d6+@a"], "values": {"a": "3"}}}`, `"read":"1d6+3[a]"`},
		{`{"odds": {"texts": ["foundry: (@n)d6+@a"], "values": {"n": "2", "a": "-2"}}}`, `"mean":5,`},
		{`{"odds": {"texts": ["1d1000"], "target": 998}}`, `"atLeast":{"chance":0.003,"percent":"0.30%","fraction":"3/1000"}`},
		{`{"odds": {"texts": ["1d6!"], "target": 500}}`, `"atLeast":{"chance":0,"percent":"\u003c0.01%"}`},
		{odds("2d6+"), `"before":"2d6+","at":" "`},
		{odds("6/(1d2-1)"), `zero`},
		{odds(" "), `"summaries":[{}]`},
		{`{"odds": {"texts": ["10d6"], "atLeast": true}}`, `{"result":"11","cells":[{"chance":0.9999999834618283,"percent":"\u003e99.99%"}]}`},
		{`{"odds": {"texts": ["1", "2", "3", "4", "5"]}}`, `"error":"there are 5 expressions, and the most is 4"`},
		{`{"roll": {"dialect": "roll20", "texts": ["7/2"]}}`, `"total":"3.5"`},
		{`{"pace": {"file": "{", "heroes": "thrifty"}}`, `"error":"cannot read the adventure`},
		{`{"about": "chess"}`, `"error":"there is no game named \"chess\""`},
		{`{}`, `"error":"the request asks for nothing"`},
		{`[`, `"error":"cannot read the request`},
	} {
		if got := string(e.Call(t.Context(), []byte(c.request), nil)); !strings.Contains(got, c.want) {
			t.Errorf("%s\ngot %.300s…\nwant %s in it", c.request, got, c.want)
		}
	}
}

func TestPacingReportsItsProgress(t *testing.T) {
	var e engine.Engine
	var sample struct{ Result string }
	if err := json.Unmarshal(e.Call(t.Context(), []byte(`{"sample": true}`), nil), &sample); err != nil {
		t.Fatal(err)
	}
	var reports, last int
	request := fmt.Sprintf(`{"pace": {"file": %q, "runs": 200, "heroes": "all-out"}}`, sample.Result)
	reply := e.Call(t.Context(), []byte(request), func(done, _ int) { reports, last = reports+1, done })
	if reports != 100 || last != 200 || !strings.Contains(string(reply), `"heroes":"all-out"`) {
		t.Errorf("got %d reports, up to %d runs, and %.200s", reports, last, reply)
	}
}
