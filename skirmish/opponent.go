package skirmish

import (
	"math"
	"slices"

	"github.com/houserules/houserules/deck"
)

// An Opponent plays a battle by rules of thumb. It follows routes to the objectives that
// it does not hold, fights and shoots where the odds of the trick favour it, and
// keeps its chips and good cards for where they count. It sees only the view.
// The zero Opponent is ready to use, and safe to share.
type Opponent struct {
	// NeverBids makes it bid nothing, and so never shoot. Play against it to measure what bidding
	// gains.
	NeverBids bool `json:"never_bids,omitzero"`
}

// Choose returns a legal move, which need not be a listed one. If it is not that seat's turn, it
// returns the zero Move. It uses no chance, so r may be nil.
func (o Opponent) Choose(_ Rand, v View) Move {
	if !v.myTurn() {
		return Move{}
	}
	e := evaluator{Game: &v.game, me: v.seat, unseen: v.unseen(), theirCards: v.cards[1-v.seat], judged: map[Combat]utility{}}
	moves := make([]Move, 0, maxMoves+1)
	if e.phase == Acting {
		moves = e.appendActions(moves, straight) // its errand has the route
	} else {
		moves = e.AppendMoves(moves)
	}
	if e.mayMove() {
		e.errand = e.pickErrand()
	}
	if e.errand != nil && e.phase == Acting && !e.errand.easy() {
		moves = slices.Insert(moves, 0, e.errand.Next())
	}
	var best Move
	most := utility(math.MinInt64)
	for _, m := range moves {
		if o.NeverBids && (m.kind == ShootMove || m.Chips() > 0) {
			continue
		}
		if u := e.judge(m); u > most {
			best, most = m, u
		}
	}
	return best
}

// A utility is how good something is, in thousandths of a wound. Whole numbers keep
// the choices the same on every platform.
type utility int64

const (
	woundUtility     utility = 1000
	removalUtility   utility = 1500 // on top of the wounds
	objectiveUtility utility = 6000
	moveUtility      utility = 600 // of being one move nearer to where a model is needed
)

// An evaluator judges the moves that the [Opponent] has to choose from.
type evaluator struct {
	*Game                            // a view's, so with no hidden cards
	me         int                   // the seat that is choosing
	unseen     deck.Deck[deck.Tarot] // the cards that the other player may hold
	theirCards int
	judged     map[Combat]utility // a cache, since many places lead to the same fight
	errand     *errand            // nil unless the active model is following a route
}

func (e *evaluator) judge(m Move) utility {
	switch m.kind {
	case ActivateMove:
		return e.judgeActivation(m.Model())
	case TravelMove:
		move, _ := e.measure(e.active, m.to, e.actions) // a listed move is legal
		return e.judgeArrival(move.end, e.actions-move.actions)
	case ShootMove:
		return e.judgeStaying(e.actions-1) + e.judgeCombat(e.active, m.Model(), true)
	case ClaimMove:
		return e.judgeStaying(e.actions-1) + 2*objectiveUtility
	case EndMove:
		return e.judgeStaying(0) + 1 // so that it beats a move that gains nothing
	case FightMove:
		return e.judgeCombat(e.active, m.Model(), false)
	case BidMove:
		return e.judgeBid(m.Chips())
	}
	b := e.bout()
	return e.judgePlay(&b, m.Card())
}

// judgeActivation puts the models with a fight or a shot to win first, while the chips and
// cards last, and those that can take an objective last, when it cannot be taken back.
func (e *evaluator) judgeActivation(id ModelID) utility {
	at := e.figure(id).base
	u, engaged := e.bestFight(id, at)
	if !engaged {
		u = e.bestShot(id, at)
	}
	if e.turn == e.field.rules.Turns && e.distanceToGoal(id, at, actionsEach) == 0 {
		u -= objectiveUtility
	}
	return u
}

// judgeArrival judges a move that leaves the active model a number of actions.
func (e *evaluator) judgeArrival(at Base, actions int) utility {
	if u, engaged := e.bestFight(e.active, at); engaged {
		if e.shunsCombat() && MoveTo(at.At) != e.errand.Next() {
			return -2 * objectiveUtility
		}
		if u <= 0 && !e.field.rules.BreakAway && (e.errand == nil || MoveTo(at.At) != e.errand.Next()) {
			u -= actionsEach * moveUtility // it could neither win the fight nor leave it
		}
		return u + e.judgePlace(at, 0)
	}
	switch u := e.judgePlace(at, actions); {
	case actions == 0:
		return u
	case e.canClaim(at):
		return u + objectiveUtility
	default:
		return max(u, e.judgePlace(at, 0)+e.bestShot(e.active, at)/2)
	}
}

func (e *evaluator) judgeStaying(actions int) utility {
	return e.judgePlace(e.figure(e.active).base, actions)
}

// judgePlace judges a place by the distance that is still to go, once the actions left are spent.
func (e *evaluator) judgePlace(at Base, actions int) utility {
	if e.errand != nil {
		return e.judgeOnErrand(at, actions)
	}
	return -moveUtility * utility(e.distanceToGoal(e.active, at, actions)) / utility(e.moveLength(e.active))
}

// distanceToGoal returns how far a model would be from the nearest objective, or foe if
// there are none. An objective counts as three moves further if it is already held, and
// one more for each friend that is nearer to it.
func (e *evaluator) distanceToGoal(id ModelID, at Base, actions int) int {
	pace, nearest := e.moveLength(id), math.MaxInt32
	for i, goal := range e.field.goals {
		way := e.toGo(at, goal, actions, pace)
		if int(e.holders[i]) == e.me {
			way += 3 * pace
		}
		nearest = min(nearest, way+pace*e.friendsNearer(id, goal))
	}
	if len(e.field.goals) == 0 {
		for _, foe := range e.standing(1 - e.me) {
			nearest = min(nearest, e.toGo(at, foe.base, actions, pace))
		}
	}
	return nearest
}

// toGo guesses how far there is still to go. Each action left takes off half a move.
func (e *evaluator) toGo(from, to Base, actions, pace int) int {
	return max(0, e.guessDistance(from, to)-actions*pace/2)
}

// friendsNearer counts the friends that seem nearer to an objective than a model is.
func (e *evaluator) friendsNearer(id ModelID, goal Base) (n int) {
	mine := e.guessDistance(e.figure(id).base, goal)
	for _, friend := range e.standing(e.me) {
		if e.guessDistance(friend.base, goal) < mine {
			n++
		}
	}
	return n
}

// guessDistance is the straight distance, plus the climb, plus a short edge if a block is in the
// way.
func (e *evaluator) guessDistance(from, to Base) int {
	if e.field.inContact(from, to) {
		return 0
	}
	way := from.At.to(to.At).length() + abs(from.Height-to.Height)
	if !e.field.terrain.clear(from, to) {
		way += e.field.rules.Ruler.Short
	}
	return way
}

// canClaim reports whether the active player could claim an objective from a place.
func (e *evaluator) canClaim(at Base) bool {
	for i, goal := range e.field.goals {
		if int(e.holders[i]) != e.seat && e.field.inContact(at, goal) {
			return true
		}
	}
	return false
}

func (e *evaluator) bestFight(id ModelID, at Base) (best utility, engaged bool) {
	for foe := range e.foesInContact(id, at) {
		if u := e.judgeCombat(id, foe, false); !engaged || u > best {
			best, engaged = u, true
		}
	}
	return best, engaged
}

func (e *evaluator) bestShot(id ModelID, at Base) (best utility) {
	for foe, f := range e.standing(1 - e.me) {
		if e.canPayForShot() && e.field.inSight(at, f.base, e.model(id).Ranged.Range) {
			best = max(best, e.judgeCombat(id, foe, true))
		}
	}
	return best
}
