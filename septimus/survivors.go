package septimus

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

// Survivors returns side 0 or 1 as it would enter its next fight, for [Scenario.With] (F27). It has
// each figure that has not fallen, those that fled too, with its wounds taken, tactics points,
// coins and goods. It also has the unspent tokens of both sides, and the names of the fallen.
// Summonses, magic and shaken morale do not carry. Any other number gives the zero Side.
//
// To keep the side until another day, write it with json.Marshal and read it with [ParseSide].
func (f Fight) Survivors(side int) Side {
	if !f.started() || !seats.Valid(side) {
		return Side{}
	}
	s := Side{Name: f.sides[side], Figures: []Figure{}, Tokens: f.tokens(side), FoeTokens: f.tokens(1 - side)}
	for _, lost := range f.fallen[side] {
		returned := func(p piece) bool { return p.Side == side && p.Summoner == 0 && nameKey(p.name()) == nameKey(lost) }
		if !slices.ContainsFunc(f.roster, returned) {
			s.Fallen = append(s.Fallen, lost)
		}
	}
	for i := range f.roster {
		switch p := &f.roster[i]; {
		case p.Side != side, p.Summoner != 0:
		case p.Fate == Fallen:
			s.Fallen = append(s.Fallen, p.name())
		default:
			s.Figures = append(s.Figures, f.survivor(p))
		}
	}
	s.Fallen = remember(s.Fallen)
	return s
}

// remember joins lists of the fallen, and keeps each name once and the last maxFallen of them.
func remember(lists ...[]string) []string {
	var names []string
	seen := map[string]bool{}
	for _, lost := range slices.Concat(lists...) {
		if key := nameKey(lost); !seen[key] {
			names, seen[key] = append(names, lost), true
		}
	}
	return names[max(0, len(names)-maxFallen):]
}

func (f *Fight) survivor(p *piece) Figure {
	fig := *p.Figure
	fig.WoundsTaken, fig.Tactics, fig.Coins, fig.Goods = p.hurt(), p.Tactics, p.Coins, p.Goods
	fig.Agreed = p.Agreed
	if leader := f.roster.named(fig.Leader); leader != nil && leader.Fate == Fallen {
		fig.Leader, fig.PlayedBy = "", f.roster.playerOf(p) // it stays with the same player
	}
	if foe := f.roster.named(fig.Hates); foe != nil && foe.Fate == Fallen {
		fig.Hates = ""
	}
	return fig
}

// With returns a copy of the scenario in which arrivals, such as another fight's [Fight.Survivors],
// have joined side 0 or 1 with their tokens (F27).
//
// An arrival takes the place of the figure with its name, or else a free hex near the side's
// figures. Where it names no player, leader or hated foe of this scenario, it keeps that figure's.
// The side's other figures stay, unless the arrivals count them among their fallen. If the result
// is not a valid scenario, With returns the old one and an error.
//
// Seats go by the order of the figures, so a player's seat can differ from one fight to the next.
// Match players to seats by [View.SeatName].
func (s Scenario) With(side int, arrivals Side) (Scenario, error) {
	if err := cmp.Or(
		fault.Range(ErrInvalid, "the side", side, 0, 1),
		fault.Range(ErrInvalid, "the number of sides", len(s.Sides), 2, 2),
		fault.Range(ErrInvalid, "the number of arrivals", len(arrivals.Figures), 0, maxFigures-1),
		s.Field.validate(),
	); err != nil {
		return s, err
	}
	next := s
	next.Sides = slices.Clone(s.Sides)
	own, foes := &next.Sides[side], &next.Sides[1-side]
	own.Figures, foes.Figures = slices.Clone(own.Figures), slices.Clone(foes.Figures)
	own.Name, own.Fallen = cmp.Or(own.Name, arrivals.Name), remember(own.Fallen, arrivals.Fallen)
	own.Tokens, own.FoeTokens = max(own.Tokens, arrivals.Tokens), max(own.FoeTokens, arrivals.FoeTokens)
	arrivals.Name = own.Name
	if _, err := arrivals.tidy(); err != nil {
		return s, err
	}

	camp := places(own.Figures)
	for _, lost := range arrivals.Fallen {
		if indexOf(arrivals.Figures, lost) < 0 {
			next.forget(side, lost)
		}
	}
	if len(own.Figures)+len(arrivals.Figures) == 0 {
		return s, invalid("nobody of %s is left to fight", text.Quote(own.Name))
	}
	for i, fig := range arrivals.Figures {
		if indexOf(arrivals.Figures[:i], fig.Name) >= 0 {
			return s, invalid("two arrivals are named %s", text.Quote(fig.Name))
		}
		if err := next.admit(side, fig, camp); err != nil {
			return s, err
		}
	}
	next, err := next.tidy()
	if err != nil {
		return s, err
	}
	return next, nil
}

// forget takes a side's figure out of the scenario, along with every mention of it.
func (s *Scenario) forget(side int, lost string) {
	own := &s.Sides[side]
	i := indexOf(own.Figures, lost)
	if i < 0 {
		return
	}
	player := own.Figures[i].PlayedBy
	own.Figures = slices.Delete(own.Figures, i, i+1)
	for _, fig := range s.figures() {
		if nameKey(fig.Leader) == nameKey(lost) {
			fig.Leader, fig.PlayedBy = "", cmp.Or(fig.PlayedBy, player)
		}
		if nameKey(fig.Hates) == nameKey(lost) {
			fig.Hates = ""
		}
	}
}

// admit puts an arrival in the place of the figure with its name, or else in the free hex that is
// nearest to its side's camp, and of those the farthest from the foe.
func (s *Scenario) admit(side int, fig Figure, camp []Hex) error {
	own, foes := &s.Sides[side], s.Sides[1-side].Figures
	if indexOf(foes, fig.Name) >= 0 {
		return invalid("%s cannot join %s, since the other side has a figure of that name", text.Quote(fig.Name), text.Quote(own.Name))
	}
	if indexOf(foes, fig.Hates) < 0 {
		fig.Hates = ""
	}
	if i := indexOf(own.Figures, fig.Name); i >= 0 {
		old := own.Figures[i]
		fig.At, fig.PlayedBy = old.At, cmp.Or(fig.PlayedBy, old.PlayedBy)
		fig.Leader, fig.Hates = cmp.Or(fig.Leader, old.Leader), cmp.Or(fig.Hates, old.Hates)
		own.Figures[i] = fig
		return nil
	}
	friendly, hostile := places(own.Figures), places(foes)
	free := slices.DeleteFunc(slices.Collect(s.Field.hexes), func(h Hex) bool {
		return slices.Contains(friendly, h) || slices.Contains(hostile, h)
	})
	if len(free) == 0 {
		return invalid("the field has no free hex for %s", text.Quote(fig.Name))
	}
	if len(camp) == 0 {
		camp = friendly // the first of them went as far from the foe as it could
	}
	free = least(free, func(h Hex) int { return h.gap(camp) })
	fig.At = least(free, func(h Hex) int { return -h.gap(hostile) })[0]
	own.Figures = append(own.Figures, fig)
	return nil
}

// indexOf returns the index of the figure that a move would take a name for, or -1.
func indexOf(figures []Figure, given string) int {
	key := nameKey(given)
	return slices.IndexFunc(figures, func(fig Figure) bool { return nameKey(fig.Name) == key })
}

func places(figures []Figure) []Hex {
	hexes := make([]Hex, len(figures))
	for i := range figures {
		hexes[i] = figures[i].At
	}
	return hexes
}
