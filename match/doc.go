// Package match hosts any game among people and agents. It checks whose turn it is and whether a
// move is stale, keeps each seat's log, takes moves back, and saves all of that as JSON.
//
//	m := match.New(first)                     // first is any game's state
//	f := m.Frame(seat, 0)                     // all that the seat may see
//	m, err = m.Play(r, seat, f.Step, "stand") // a move, as the player typed or pressed it
//
// A [Match] is a value, as a state is: no method changes it, and on an error the old one comes
// back. It has no type parameters, so one map can hold matches of different games. [View] and
// [State] reach the game's own types.
//
// # What a game needs
//
// Any game that passes package bottest will do, with any number of seats. Its view may also have
// any of these methods, as those of the library's games do:
//
//	ParseMove(typed string) (M, error) // reads a move; otherwise the move's UnmarshalText does
//	Prompt() string                    // what the seat is asked, or whom it waits for
//	Label(m M) string                  // a move's words for a button; otherwise its String
//	Note(m M) string                   // what a move costs or risks
//	Group(m M) string                  // the title of a submenu, for one move of very many
//	SeatName(seat int) string          // what to call a seat; otherwise "Seat 0" and so on
//
// Its state may have this one, if scores are stakes or seats play in teams:
//
//	ResignScores(seat int) []float64 // each seat's score if that seat resigns
//
// # Further reading
//
// The [guide] hosts a game for two people, and describes frames, undo and saves.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/match.md
package match
