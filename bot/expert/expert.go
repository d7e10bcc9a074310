// Package expert has the library's strongest players of Ashlock and the skirmish.
// Each is a [bot.PlayoutSearch] that is set up for its game, and sees only what its
// seat may see.
//
// With a budget of playouts, a seed gives the same game on every platform. To keep
// a person from waiting, give Choose a context with a deadline: when that passes,
// an expert plays its best move so far.
//
// # Further reading
//
// The [guide] has their scores and their limits.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/bot.md#the-shipped-players
package expert

import "github.com/houserules/houserules/bot"

// name is what every agent of this package is called.
const name = "expert"

// orPlayouts returns the budget, or this number of playouts if it is zero.
func orPlayouts(budget bot.Budget, playouts int) bot.Budget {
	if budget == (bot.Budget{}) {
		return bot.Budget{Playouts: playouts}
	}
	return budget
}
