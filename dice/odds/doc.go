// Package odds gives the exact chances of any rule, from the code that plays it.
//
// A rule is a function that takes a [Rand]. [Of] runs it once for every way that
// its draws can fall, and counts the results into a [Dist] of exact fractions:
//
//	d, err := odds.Of(ctx, func(r odds.Rand) (int, error) {
//		roll, err := dice.Pool(3).Roll(r)
//		return roll.Value(), err
//	})
//	fmt.Println(odds.AtLeast(d, 5)) // 19/27
//
// The rule must depend on nothing but its draws. Of checks its count against play, and refuses a
// rule that turns out to depend on a map's order, another generator or a variable that changes.
//
// # Bigger rules
//
// The work multiplies with each draw, so plain draws suit up to eight six-sided
// dice. Beyond that, write the rule with these helpers. In play each makes ordinary
// draws, and under Of it merges the ways to fall that the rule cannot tell apart.
//
//   - A pool's sum, best or worst dice, hits, sets or runs: [Sum], [Highest], [Lowest], [Count],
//     [LargestSet] and [LongestRun], over [Dice], [Rolls] or [Cards].
//   - Anything else about a pool, opposed pools, or two hands from one deck: [Fold] or [FoldUp].
//   - Dice whose order does not matter, up to about 30d6 or 12d10: Die.Counts in
//     package dice, or [Unordered] for a rule that rolls a dice.Pool.
//   - A hand of cards: Deck.Counts or Deck.Pick in package deck, and never a shuffle.
//   - Several rolls, of which only the results matter: [Part], or [Memo] if one recurs.
//   - Rolling until something happens, or round after round: [Loop] and [MeanSteps].
//   - A further step from a distribution that you already have: [Then].
//   - Anything still too big, such as a whole game: [Sample], which estimates.
//
// Return only what you need from a rule, and keep only that in a state, since that
// is what gets merged. A rule that is too big gets [ErrTooBig], with the name of the
// helper to try, and a cancelled context stops the work.
//
// # Reading a distribution
//
// [Dist.P], [Dist.Chance] and [Dist.Given] answer for any outcomes, [Dist.All] and
// [Dist.Floats] list them, and a Dist prints as a bar chart. [Mean], [Variance],
// [Quantile], [AtLeast], [AtMost], [Chart] and [SVG] are for numbers.
//
// The [guide] starts with a complete program, and gives the limits and what the check can miss.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/odds.md
package odds
