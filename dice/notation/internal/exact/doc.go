// Package exact counts the exact odds of the tree of an expression.
//
// A distribution lists totals with their ways, which are whole numbers over one
// denominator: 2d2 is 2, 3 and 4, in 1, 2 and 1 ways out of 4. [Count] gives each
// node its distribution, from the leaves up. A sum convolves those of its two
// sides (convolve.go), and other operators and functions try every combination
// (combine.go). Dice take the first of three methods that fits (dice.go):
//
//  1. With no keep or drop, the dice are independent. Their sum is the distribution
//     of one die, with all its rerolls and explosions, raised to a power (convolve.go).
//  2. The highest or lowest of a fixed number of dice have a formula (keep.go).
//  3. Anything else is followed as a pool: the chance of each number of dice of each
//     kind, such as "exploded" and "did not" (pool.go, explode.go). Its keeps and
//     drops go through the values in order, merging equal states (rank.go).
//
// Dice with a rolled count, size or target are counted once for each value of that (node.go).
//
// # An example
//
// 4d6kh3 takes the second method. To stay small, take 3d2kh2, which has 8 ways.
// Fix the value of the worst die that is kept, and how many dice are better:
//
//	worst kept  better dice  rolls               ways  total
//	2           none         222, 221, 212, 122  4     2+2 = 4
//	1           none         111                 1     1+1 = 2
//	1           one          211, 121, 112       3     1+2 = 3
//
// Each row's ways are a product of binomial coefficients and powers, so no roll is
// ever listed. With more sides, the better dice have more than one sum, and those
// sums come from convolution.
//
// # Limits
//
// An explosion has no end, so it is followed until what is left is negligible, and
// the ways then fall short of the denominator (cutoff.go). Every step pays for its
// work and memory before it runs, and the count stops when it cannot (meter.go).
package exact
