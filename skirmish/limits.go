package skirmish

// The limits of a scenario. Within them, every measurement is exact in an int64.
const (
	maxLength     = 10_000 // in millimetres: a side of the table, or a height
	maxModels     = 100    // in one force
	maxBlocks     = 500
	maxObjectives = 26
)

// maxMoves is the most moves that AppendMoves lists: as many buttons as a chat message has.
const maxMoves = 25

// The limits of single numbers, which the errors and the rule page state.
const (
	maxWounds    = 100
	maxArmour    = 100
	maxBid       = 20
	maxDice      = 10
	maxRange     = 100 // long edges
	maxBase      = 500
	maxEdge      = 1000
	maxChips     = 1000
	maxHand      = 20
	maxTurns     = 100
	maxChipsHeld = maxChips + maxModels*maxWounds/2 // a turn's chips and every bonus
	maxStep      = 100_000_000                      // far more moves than the longest battle has
)
