package main

import (
	"bufio"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/chatbot/store"
)

func TestMain(m *testing.M) {
	if path := os.Getenv("CHATBOT_TEST_DB"); path != "" { // the process that TestAKilledBot starts
		if err := offline(nil, os.Stdin, os.Stdout).run(context.Background(), []string{"-db", path}); err != nil {
			panic(err)
		}
		return
	}
	m.Run()
}

type noNetwork struct{}

func (noNetwork) RoundTrip(r *http.Request) (*http.Response, error) {
	return nil, fmt.Errorf("no network for %s %s as %s", r.Method, r.URL.Path, r.Header.Get("Authorization"))
}

func offline(env map[string]string, in io.Reader, out io.Writer) world {
	return world{func(name string) string { return env[name] }, in, out, io.Discard, &http.Client{Transport: noNetwork{}}}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func tempFile(t *testing.T) string { return filepath.Join(t.TempDir(), "bot.db") }

func converse(t *testing.T, script string, args ...string) string {
	var out strings.Builder
	check(t, offline(nil, strings.NewReader(script), &out).run(t.Context(), args))
	return out.String()
}

func TestOnlyASeedRepeats(t *testing.T) {
	roll := func(args ...string) string { return converse(t, "roll 30d20", append(args, "-db", tempFile(t))...) }
	seeded, unseeded := roll("-seed", "0"), roll()
	if roll("-seed", "0") != seeded || roll("-seed", "1") == seeded || roll() == unseeded {
		t.Error("the same seed, and nothing else, should give the same roll")
	}
}

func TestAKilledBotKeepsEveryAnsweredCommand(t *testing.T) {
	const gang = 1_000_000
	path := tempFile(t)
	converse(t, fmt.Sprintf("foe add Rats, %d fodder, 1C 1D 1H 1S", gang), "-db", path)
	standing := func(line string) (n int, ok bool) {
		_, rest, _ := strings.Cut(line, "1♠): ")
		_, err := fmt.Sscanf(rest, "%d of", &n)
		return n, err == nil
	}
	for _, killAfter := range []int{1, 7, 40} {
		child := exec.Command(os.Args[0])
		child.Env = append(os.Environ(), "CHATBOT_TEST_DB="+path)
		child.Stdin = strings.NewReader(strings.Repeat("foe hurt Rats 1\n", gang/10))
		out, err := child.StdoutPipe()
		check(t, err)
		check(t, child.Start())
		answers, last := 0, 0
		for lines := bufio.NewScanner(out); lines.Scan(); {
			if n, ok := standing(lines.Text()); ok {
				if answers, last = answers+1, n; answers == killAfter {
					check(t, child.Process.Kill())
				}
			}
		}
		if err := child.Wait(); err == nil || answers < killAfter {
			t.Fatalf("the bot stopped by itself after %d answers: %v", answers, err)
		}
		// One more command may have been saved and not yet answered.
		if saved, ok := standing(converse(t, "foe list", "-db", path)); !ok || saved != last && saved != last-1 {
			t.Errorf("the last answer left %d standing, and the file has %d", last, saved)
		}
	}
}

func TestAPublicKeyServesDiscordUntilStopped(t *testing.T) {
	public, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	said, out := io.Pipe()
	stopped := make(chan error, 1)
	args := []string{"-db", tempFile(t), "-listen", "127.0.0.1:0"}
	go func() {
		err := offline(map[string]string{"DISCORD_PUBLIC_KEY": hex.EncodeToString(public) + "\n"}, nil, out).run(ctx, args)
		stopped <- errors.Join(err, out.CloseWithError(err))
	}()
	line, err := bufio.NewReader(said).ReadString('\n')
	check(t, err)

	const body = `{"type":2,"id":"1","channel_id":"7","user":{"id":"1","username":"ann"},"data":{"name":"purse"}}`
	url := strings.TrimSpace(line[strings.Index(line, "http://127.0.0.1:"):])
	r, err := http.NewRequest(http.MethodPost, url, strings.NewReader(body))
	check(t, err)
	stamp := fmt.Sprint(time.Now().Unix())
	r.Header.Set("X-Signature-Timestamp", stamp)
	r.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(private, []byte(stamp+body))))
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(r)
	check(t, err)
	answer, err := io.ReadAll(response.Body)
	check(t, errors.Join(err, response.Body.Close()))
	// A very slow disk would have the answer deferred.
	if text := string(answer); !strings.Contains(text, "ann has 20 points") && !strings.HasPrefix(text, `{"type":5`) {
		t.Errorf("got %s", answer)
	}
	stop()
	check(t, <-stopped)
}

func TestABadStartSaysWhy(t *testing.T) {
	app := map[string]string{"DISCORD_APP_ID": "42", "DISCORD_BOT_TOKEN": "t", "DISCORD_GUILD_ID": "9"}
	for _, c := range []struct {
		env  map[string]string
		args []string
		want string
	}{
		{nil, []string{"-seed", "x"}, "invalid syntax"},
		{nil, []string{"roll"}, "once the bot has started"},
		{nil, []string{"-db", t.TempDir()}, "cannot open"},
		{nil, []string{"-register"}, "DISCORD_APP_ID"},
		{nil, []string{"-listen", "127.0.0.1:0"}, "DISCORD_PUBLIC_KEY"},
		{app, []string{"-register"}, "/applications/42/guilds/9/commands as Bot t"},
		{map[string]string{"DISCORD_PUBLIC_KEY": "abcd"}, []string{"-listen", "127.0.0.1:0"}, "64 hexadecimal digits"},
	} {
		err := offline(c.env, strings.NewReader(""), io.Discard).run(t.Context(), append([]string{"-db", tempFile(t)}, c.args...))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: got %v, want %q", c.args, err, c.want)
		}
	}
}

// These are the README's steps.
func TestARecordThatWasSetAsideIsMendedAndRestored(t *testing.T) {
	path, mended := tempFile(t), tempFile(t)
	s, err := store.Open(path, nil)
	check(t, err)
	check(t, errors.Join(s.Update(func(tx *store.Tx, _ dice.Rand) error {
		return store.Put(tx, "terminal/purse/ann", json.RawMessage(`{"tactixs":77}`))
	}), s.Close()))
	if got := converse(t, "purse\nblackjack\nresign", "-db", path); !strings.Contains(got, "set it aside") {
		t.Fatalf("the purse was not set aside:\n%s", got)
	}
	line := converse(t, "", "-db", path, "-damaged")
	restore := func(lines string) error {
		check(t, os.WriteFile(mended, []byte(lines), 0o600))
		return offline(nil, nil, io.Discard).run(t.Context(), []string{"-db", path, "-restore", mended})
	}
	for lines, want := range map[string]string{
		strings.Replace(line, "}", "", 1): "not JSON", line + "terminal/foes#9 {}": "no record called", "\xff\xfet\x00": "no record called",
	} {
		if err := restore(lines); err == nil || !strings.Contains(err.Error(), want) || converse(t, "", "-db", path, "-damaged") != line {
			t.Errorf("%q: got %v, want %q and no change", lines, err, want)
		}
	}
	check(t, restore("\uFEFF"+strings.NewReplacer("tactixs", "tactics", "\n", "\r\n\r\n").Replace(line)))
	if got := converse(t, "purse", "-db", path); !strings.Contains(got, "77 points") {
		t.Errorf("the purse is not back:\n%s", got)
	}
	if got := converse(t, "", "-db", path, "-damaged"); !strings.HasPrefix(got, `terminal/purse/ann#2 {"tactics":`) {
		t.Errorf("want only the purse that was replaced to be set aside, got:\n%s", got)
	}
}

func TestRecoveryStartsNoFile(t *testing.T) {
	path := tempFile(t)
	for _, args := range [][]string{{"-db", path, "-damaged"}, {"-db", path, "-restore", os.DevNull}} {
		if err := offline(nil, nil, io.Discard).run(t.Context(), args); !errors.Is(err, os.ErrNotExist) {
			t.Errorf("%q: got %v, want a missing file", args, err)
		}
	}
}
