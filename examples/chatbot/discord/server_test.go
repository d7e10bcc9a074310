package discord_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/chatbot/chat"
	"github.com/houserules/houserules/examples/chatbot/discord"
)

func newGuild(t *testing.T) *fake {
	bot, _ := newBot(t)
	return newFake(t, bot, time.Minute)
}

type botFunc func(chat.Request) chat.Reply

func (f botFunc) Handle(_ context.Context, req chat.Request) chat.Reply { return f(req) }

func say(text string) chat.Message { return chat.Message{Parts: []chat.Part{{Text: text}}} }

func TestOnlyFreshSignedRequestsAreAnswered(t *testing.T) {
	f := newFake(t, botFunc(func(req chat.Request) chat.Reply {
		t.Errorf("the bot heard %v", req)
		return chat.Reply{}
	}), 0)
	const ping = `{"type":1}`
	padded := func(size int) string { return ping + strings.Repeat(" ", size-len(ping)) }
	retime := func(r *http.Request) { r.Header.Set("X-Signature-Timestamp", fmt.Sprint(time.Now().Unix()+9)) }
	rewrite := func(r *http.Request) { r.Body = io.NopCloser(strings.NewReader(`{"type":2}`)) }
	for name, c := range map[string]struct {
		body   string
		age    time.Duration
		tamper func(*http.Request)
		want   int
	}{
		"ping":         {body: ping, want: 200},
		"largest":      {body: padded(discord.MaxBody), want: 200},
		"too large":    {body: padded(discord.MaxBody + 1), want: 413},
		"unsigned":     {body: ping, tamper: func(r *http.Request) { r.Header.Del("X-Signature-Ed25519") }, want: 401},
		"other time":   {body: ping, tamper: retime, want: 401},
		"other body":   {body: ping, tamper: rewrite, want: 401},
		"old":          {body: ping, age: 6 * time.Minute, want: 401},
		"early":        {body: ping, age: -6 * time.Minute, want: 401},
		"not a post":   {body: ping, tamper: func(r *http.Request) { r.Method = http.MethodGet }, want: 405},
		"not JSON":     {body: "roll 2d6", want: 400},
		"from nobody":  {body: `{"type":2,"id":"1","channel_id":"7","member":{},"data":{"name":"help"}}`, want: 400},
		"autocomplete": {body: `{"type":4,"id":"1","channel_id":"7","user":{"id":"1"},"data":{}}`, want: 400},
	} {
		r := f.signed("", []byte(c.body), time.Now().Add(-c.age))
		if c.tamper != nil {
			c.tamper(r)
		}
		if status, body := f.do(r); status != c.want || status == http.StatusOK && !bytes.Equal(body, []byte(ping)) {
			t.Errorf("%s: got %d %s, want %d", name, status, body, c.want)
		}
	}
}

func TestARedeliveredInteractionCountsOnce(t *testing.T) {
	f, draw := newGuild(t), command("deck draw", "2")
	draw["id"] = "1000"
	f.has(f.send("ann", draw).text(false), "leaving 50")
	f.has(f.send("ann", draw).text(true), "already answered")
	f.has(f.send("ann", command("deck draw", "")).text(false), "leaving 49")
}

func TestAMemberGoesByTheNameThatOthersSee(t *testing.T) {
	f, ann := newGuild(t), object{"id": "1", "username": "ann", "global_name": "Annie"}
	in := command("purse", "")
	in["member"] = object{"user": ann, "nick": "Nan"}
	f.has(f.send("", in).text(false), "Nan has")
	in["member"], in["user"] = nil, ann // a direct message
	f.has(f.send("", in).text(false), "Annie has")
}

func TestAChallengeAlertsItsMemberAndHandsAreEphemeral(t *testing.T) {
	f := newGuild(t)
	invited := f.send("1", challenge("ashlock", object{"id": "2", "username": "bob"}))
	if f.has(invited.text(false), "<@2>", "challenges bob"); !slices.Equal(invited[0].Mentions.Users, []string{"2"}) {
		t.Errorf("alerts %v", invited[0].Mentions)
	}
	joined := f.send("2", press(invited.buttons(false)[0], false))
	f.route(joined, "response 4 public, POST private")
	hand := f.send("1", press(joined.buttons(false)[0], false))
	f.route(hand, "response 4 private")
	f.has(hand.text(true), "Your hand")
	f.route(f.send("1", press(hand.buttons(true)[0], true)), "response 7 private")
	f.route(f.send("1", command("do", "deploy")), "response 4 private")
	// What was typed shows on the response, so that must be the private part.
	f.route(f.send("1", command("do", "add nothing")), "response 4 private, POST public")
}

func TestEveryGamePlaysToItsEndWithinTheLimits(t *testing.T) {
	for ending, start := range map[string]object{
		"Settling up":  command("blackjack", "2"),
		"pot":          command("klondike", ""),
		"the game":     challenge("ashlock", object{"id": "42", "bot": true}),
		"Victory":      command("skirmish", "ruin bot"),
		"Victory goes": command("septimus", "bot"),
	} {
		f, pick := newGuild(t), dice.Seeded(1)
		got := f.send("ann", start)
		for buttons := got.buttons(true); len(buttons) > 0; buttons = got.buttons(true) {
			got = f.send("ann", press(buttons[pick.IntN(len(buttons))], true))
			if public := got.text(false); strings.Contains(public, "Your hand") {
				t.Errorf("the channel sees:\n%s", public)
			}
		}
		f.has(got.text(false), ending)
	}
}

func TestEveryCommandIsAnsweredWithinTheLimits(t *testing.T) {
	f := newGuild(t)
	for _, cmd := range chat.Commands() {
		f.send("ann", command("help", cmd.Name))
		f.send("ann", command(cmd.Name, cmd.Example))
	}
	f.has(f.send("ann", command("roll", "1000d1000 # "+strings.Repeat("<", 400))).text(false), "…", "= **")
}

func TestASlowAnswerIsDeferred(t *testing.T) {
	for want, reply := range map[string]chat.Reply{
		"hand":  {Public: say("news"), Private: say("hand")},
		"Done.": {Public: say("news")},
	} {
		responded := make(chan struct{})
		f := newFake(t, botFunc(func(chat.Request) chat.Reply {
			<-responded
			return reply
		}), time.Millisecond)
		got := f.send("ann", command("show", ""), func() { close(responded) })
		f.route(got, "response 5 private, PATCH private, POST public")
		f.has(got.text(true), want)
		f.has(got.text(false), "news")
	}
}

// failing makes the first calls by a method fail with a status, and counts all by that method.
func (f *fake) failing(method string, status, times int) (calls *int) {
	calls = new(0)
	f.faults = func(called string) int {
		if called != method {
			return 0
		}
		*calls++
		if *calls > times {
			return 0
		}
		return status
	}
	return calls
}

func TestAFailedFollowUpIsSentAgainIfThatCanHelp(t *testing.T) {
	for _, status := range []int{500, 502, 503, 504} {
		f := newGuild(t)
		f.failing("POST", status, 4)
		f.route(f.send("ann", command("deck take", "")), "response 4 private, POST public")
	}
	f := newGuild(t)
	calls := f.failing("POST", http.StatusForbidden, 4)
	if f.route(f.send("ann", command("deck take", "")), "response 4 private"); *calls != 1 {
		t.Errorf("a forbidden call was made %d times", *calls)
	}
}

func TestAPublicFollowUpNeverTakesThePlaceOfAFailedEdit(t *testing.T) {
	late := func(breakDown func(*fake), want string) {
		t.Helper()
		responded := make(chan struct{})
		f := newFake(t, botFunc(func(chat.Request) chat.Reply {
			<-responded
			return chat.Reply{Public: say("a roll")}
		}), time.Millisecond)
		breakDown(f)
		got := f.send("ann", command("roll", "2d6"), func() { close(responded) })
		if f.route(got, want); strings.Contains(got.text(true), "a roll") {
			t.Errorf("only the roller sees the roll: %+v", got)
		}
	}
	for _, status := range []int{500, 503, 504} {
		late(func(f *fake) { f.failing("PATCH", status, 2) }, "response 5 private, PATCH private, POST public")
		late(func(f *fake) { f.failing("PATCH", status, 99) }, "response 5 private, POST private, POST public")
	}
	late(func(f *fake) { // Discord is back just after the bot has given up on the placeholder
		calls := 0
		f.faults = func(string) int {
			if calls++; calls > 10 {
				return 0
			}
			return http.StatusServiceUnavailable
		}
	}, "response 5 private")
}

func TestAChannelIsNamedByEitherField(t *testing.T) {
	f, draw := newGuild(t), command("deck draw", "")
	f.has(f.send("ann", draw).text(false), "leaving 51")
	draw["channel_id"], draw["channel"] = nil, object{"id": "7", "type": 0}
	f.has(f.send("ann", draw).text(false), "leaving 50")
	draw["channel"] = object{"id": "8", "type": 0}
	f.has(f.send("ann", draw).text(false), "leaving 51")
}

func TestAMemberWhoManagesTheChannelCanReplaceItsReferee(t *testing.T) {
	f, claim := newGuild(t), command("referee", "me")
	f.has(f.send("ann", challenge("referee", object{"id": "2", "username": "bob"})).text(false), "names bob")
	claim["member"] = object{"user": object{"id": "3", "username": "cy"}, "permissions": "3072"} // view and send
	f.has(f.send("", claim).text(true), "Only the referee")
	claim["member"] = object{"user": object{"id": "3", "username": "cy"}, "permissions": "3088"} // and manage channels
	f.has(f.send("", claim).text(false), "names cy")
}

func TestOnlyTheFirstFollowUpIsSentAgainAfter404AndOnlyOnce(t *testing.T) {
	for _, c := range []struct {
		statuses []int // one for each call that is wanted
		route    string
	}{
		{[]int{404, 0, 0, 0}, "response 4 public, POST public, POST public, POST public"},
		{[]int{404, 404}, "response 4 public"},
		{[]int{0, 404}, "response 4 public, POST public"},
	} {
		f, calls := newFake(t, botFunc(func(chat.Request) chat.Reply { return fourPosts }), 0), 0
		f.faults = func(string) int {
			calls++
			return c.statuses[min(calls, len(c.statuses))-1]
		}
		if f.route(f.send("ann", command("show", "")), c.route); calls != len(c.statuses) {
			t.Errorf("answered with %v, the bot made %d calls", c.statuses, calls)
		}
	}
}

var fourPosts = chat.Reply{Public: say(strings.Repeat(strings.Repeat("x", 599)+"\n", 11) + "x")}

func TestAnEmptyRateLimitBucketIsWaitedFor(t *testing.T) {
	responded := make(chan struct{})
	f := newFake(t, botFunc(func(chat.Request) chat.Reply {
		<-responded
		return fourPosts
	}), time.Millisecond)
	f.header = http.Header{"X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset-After": {"0.03125"}}
	var refilled time.Time
	f.faults = func(method string) int {
		if early := time.Until(refilled); early > 0 {
			t.Errorf("a %s came %v before the bucket was refilled", method, early)
		}
		refilled = time.Now().Add(31 * time.Millisecond)
		return 0
	}
	got := f.send("ann", command("show", ""), func() { close(responded) })
	f.route(got, "response 5 private, PATCH private"+strings.Repeat(", POST public", 4))
}

func TestNoTwoButtonsShareAnID(t *testing.T) {
	f := newGuild(t)
	if got := f.send("ann", command("roll", "roll20: 1d20+?{Bonus|0|0|1|2}")).buttons(true); len(got) != 3 {
		t.Errorf("the buttons are %v, want one each for 0, 1 and 2", got)
	}
}
