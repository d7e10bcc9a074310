// Package solve finds the best way to play a small game for two, bluffs included,
// from the code that plays it. It also measures how far any agent is from that.
//
//	plan, err := solve.Game(ctx, rules.Start, solve.Options{})
//	if err != nil {
//		return err
//	}
//	fmt.Println(plan.Value(), plan.Exploitability())
//	agent := plan.Agent()
//
// The game has the methods of [bot.State] and [bot.View], and two seats whose scores
// sum to zero. Small means a few million states, counting every deal and every
// line of play. examples/solve is a whole program.
//
// # What a seat knows
//
// An information set is a point at which a seat must move, as that seat knows it:
// the views that it has had since the start, and its own moves. So a view need not
// repeat what earlier ones showed, and a plan's agent has memory.
//
// Views are compared by all that they hold, through slices, maps and pointers, so
// they need not be comparable. A view must hold nothing that its seat cannot see,
// unless it has this method, which then says which views are the same:
//
//	func (v V) Equal(other V) bool
//
// # Chance
//
// Package odds counts every call of IntN, in the deal or in a move, within its own
// budget, and equal states are merged. So deal cards with deck.Deck.Pick as they are
// needed, and do not keep a shuffled deck in the state. The solver repeats the deal and
// some early moves, and refuses a game or an agent that it finds using any other source
// of chance than the Rand that it was given.
//
// Five dice can fall in 7,776 orders, but make only 252 hands. A game promises that
// the order within a roll makes no difference by giving its view this method, which
// returns the view with each roll in one standard order:
//
//	func (v V) Unordered() V
//
// Its dice are then counted as under [odds.Unordered], and its plan serves for any order.
//
// # Method
//
// The game is walked once, into its sequence form (von Stengel, 1996): a sparse
// matrix of payoffs, with a row for each move of each of seat 0's information sets
// and a column for each of seat 1's. Discounted counterfactual regret minimisation
// (Brown and Sandholm, 2019) then improves both seats' play in turn. Nothing is
// sampled, so a game has the same plan on every run and platform.
//
// Early in the walk the solver estimates the game's size. It refuses a far bigger game
// than [Options.MaxStates] at once, and counts a somewhat bigger one without storing it.
//
// # Further reading
//
// The [guide] says how to make a game small enough to solve, and gives the limits.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/bot.md#solve-a-small-game
package solve
