// Package houserules is the map of a library of tabletop rules. Import the packages that
// you need. This one has only [Reason], for showing their errors to players.
//
// # Cards, dice and odds
//
//   - [github.com/houserules/houserules/deck]: cards, tarot cards and immutable decks.
//   - [github.com/houserules/houserules/dice]: sources of chance, real dice and pools.
//   - [github.com/houserules/houserules/dice/odds]: the exact odds of any rule.
//   - [github.com/houserules/houserules/dice/notation]: "4d6kh3+2", parsed, rolled and counted.
//
// # Rules and games
//
//   - [github.com/houserules/houserules/morale]: checks, reactions, panic and rallying.
//   - [github.com/houserules/houserules/invoke]: a cleric's card magic.
//   - [github.com/houserules/houserules/gamble]: a rogue's blackjack and Klondike.
//   - [github.com/houserules/houserules/gamble/strategy]: best play and exact edges for those.
//   - [github.com/houserules/houserules/gamble/ashlock]: a card game of deployment and bluff.
//   - [github.com/houserules/houserules/septimus]: a whole fight, with morale, a cleric and a rogue.
//   - [github.com/houserules/houserules/threat]: the CARDS game, where a deck is hit points.
//   - [github.com/houserules/houserules/skirmish]: a miniatures game with a tarot deck.
//   - [github.com/houserules/houserules/skirmish/diagram]: its table, as SVG or text.
//
// # Hosting and agents
//
//   - [github.com/houserules/houserules/match]: any game among people and agents, with undo and saves.
//   - [github.com/houserules/houserules/bot]: agents, search and tournaments.
//   - [github.com/houserules/houserules/bot/expert]: strong players of Ashlock and the skirmish.
//   - [github.com/houserules/houserules/bot/solve]: equilibria of small games, and exact exploitability.
//   - [github.com/houserules/houserules/bot/bottest]: the conformance test for a game.
//
// # What they have in common
//
// A rule takes values and returns new ones, so an old value is an undo and
// goroutines can share one. A rule that needs chance takes it as its first
// parameter, after any context. The zero value of an options struct is the
// default game. Whatever a player or a save can get wrong is an error that works
// with [errors.Is], reads as a sentence, and comes back with the old value.
// Every lasting state goes through encoding/json whole.
package houserules
