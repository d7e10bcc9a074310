// Server hosts matches of several games over HTTP. Each seat has a secret token, frames come by
// polling or as server-sent events, and every move is on disk before it is answered. The README has
// a game.
package main

import (
	"flag"
	"log"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/houserules/houserules/dice"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "listen on this `address`")
	dir := flag.String("dir", "matches", "keep the matches in this `directory`")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q: see -help", flag.Arg(0))
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		log.Fatal(err)
	}
	if err := os.MkdirAll(*dir, 0o700); err != nil {
		log.Fatal(err)
	}
	log.Printf("listening on http://%s", listener.Addr())
	server := http.Server{Handler: newServer(*dir, dice.Unpredictable()), ReadTimeout: 10 * time.Second}
	log.Fatal(server.Serve(listener))
}
