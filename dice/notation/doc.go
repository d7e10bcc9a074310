// Package notation rolls dice as players type them, and gives their exact odds.
//
//	e, err := notation.Parse("4d6kh3+2 # strength")
//	result, err := e.Roll(dice.Unpredictable())
//	fmt.Println(result)           // 4d6kh3 [6 5 (1) 3] + 2 = 16 # strength
//	reply := result.Markdown(2000) // fits a chat message, and mentions nobody
//	d, err := e.Odds(ctx)          // exact fractions, for package odds
//
// The standard dialect has:
//
//	3d6  d20  d%  4dF          dice
//	+ - * /  ( )               whole numbers; division rounds down
//	kh3  kl1  dh1  dl1         keep or drop the highest or lowest
//	r1  ro<3                   reroll until it stops, or once
//	rall1  roall1              the same, for exploded dice too
//	!  !>=5  xo  !!  !p        explode, explode once, compound, penetrate
//	min2  max5                 clamp each die
//	6d10>=8  6d10!cs>=8f1      count successes, less failures
//	5d10cs>=7cs=10             count tens twice
//	{1d10,1d10}cs<(1d6+3)      count against a rolled target
//	1d20+5>=15  (2d6)>=7       compare the total: 1 or 0
//	{1d8!,1d6!}kh1             keep or drop whole totals
//	(1d4)d6  (@level/2)d8      a computed count or sides
//	ceil(1d6/2)  max(1d4,2)    floor, ceil, round, abs, min and max
//	6#4d6kh3                   six rolls
//	1d20+@str                  a variable of the [Parser]
//	2d6[fire]  1d20 # stealth  a label, a comment
//
// To read a formula as Roll20, Foundry or Avrae does, set the [Dialect] of a [Parser]:
//
//	p := notation.Parser{Dialect: notation.Roll20, Variables: map[string]int{"dex": 3}}
//	e, err := p.Parse("1d20cs>19 + @{dex} + ?{Bonus|0}")
//
// [Parser.ParseMessage] reads all of that, and whole messages too, such as a button of a Roll20
// sheet. It is the call for what players type or paste into a chat.
//
// An [Expr] prints how it was read, and saves as that text. A [Result] has every
// die as data, in [Result.Terms]. For real dice, give [Expr.Roll] to [dice.Try].
//
// Any text is safe to parse, roll and count. A mistake gets a [*ParseError] that points
// at the place, and what is past a limit gets [ErrTooBig].
//
// The [guide] starts with a complete program, and has the whole notation, the dialects and
// the limits.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/notation.md
package notation
