package sheet

import (
	"strconv"

	"github.com/houserules/houserules/dice"
)

// Against tells a roll and what it had to reach, such as "3 dice [5 2 1], best 5, against TN 4".
func Against(roll dice.Roll, target string, number int) string {
	s := roll.String()
	if roll.Pool() > 1 {
		s += ","
	}
	return s + " against " + target + " " + strconv.Itoa(number)
}
