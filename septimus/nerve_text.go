package septimus

import (
	"fmt"
	"strconv"

	"github.com/houserules/houserules/internal/text"
	"github.com/houserules/houserules/morale"
)

// duties says what each act of package morale demands on an open field (F23). Each follows "must".
var duties = [...]string{
	morale.Obey:        "do as told",
	morale.Attack:      "attack a foe in the next hex, or else advance on a hated foe within a charge or on the nearest",
	morale.Hold:        "stand fast",
	morale.FallBack:    "fall back in good order",
	morale.Charge:      "charge a hated foe, or else the nearest",
	morale.Brace:       "brace against a charge, and do no more",
	morale.Shoot:       "shoot at the nearest foe, and do no more",
	morale.Dither:      "dither, and do nothing",
	morale.RunFromFoe:  "run from the nearest foe",
	morale.RunToLeader: "run to the leader",
	morale.RunToSafety: "run for the edge of the field",
	morale.Berserk:     "go berserk, and attack the nearest figure, friend or foe",
	morale.Paralysed:   "stand paralysed",
	morale.Rout:        "flee in a rout",
}

// duty says what an act demands of a figure, and promises nothing that the figure, the field or
// the rules lack.
func (f *Fight) duty(p *piece, act morale.Act) string {
	switch {
	case act == morale.Hold:
		choices := []string{"fight a foe in the next hex"}
		if p.Figure.Range > 1 {
			choices = append(choices, "shoot")
		}
		if !f.rules.Basic {
			choices = append(choices, "parry", "brace")
		}
		return duties[act] + ", but may " + text.List(choices, "or")
	case act == morale.Brace && f.rules.Basic, act == morale.Shoot && p.Figure.Range == 0:
		act = morale.Dither
	case act == morale.RunToLeader && f.roster.leader(p) == nil:
		act = morale.RunToSafety
	}
	return duties[act]
}

// tellReaction returns a sentence such as "Odo is out of command, rolls flee [5] [1], and must run
// from the nearest foe."
func (f *Fight) tellReaction(p *piece, conduct morale.Conduct) string {
	why := p.does("is") + " ordered to " + conduct.Reaction.String()
	if conduct.Face != 0 {
		why = p.does("is") + " " + p.State.String() + ", " + p.verb("rolls") + " " + conduct.Reaction.String()
	}
	for _, face := range []int{conduct.Face, conduct.ActFace} {
		if face != 0 {
			why += " [" + strconv.Itoa(face) + "]"
		}
	}
	if conduct.Optional {
		return why + ", and may ignore it, as a player character."
	}
	return why + ", and must " + f.duty(p, conduct.Act) + either(conduct.BonusDice > 0 && p.reach() > 0, " (+1 die on attacks, for agreeing).", ".")
}

// tellMorale returns the sentence for a check, or a leader's attempt to direct or rally. The event
// has its facts, and other is the leader or whoever caused the check, if anyone did.
func tellMorale(e *Event, result morale.Result, p, other *piece) string {
	outcome := either(result.To == result.From, "still ", "now ") + result.To.String()
	switch {
	case result.Order != 0:
		outcome = fmt.Sprintf("and %s will %v in the next turn", p.name(), result.Order)
	case result.Optional:
		outcome += ", which the player may ignore"
	}
	if e.Kind != Checked {
		return other.does("tries") + either(e.Kind == Directed, " to direct ", " to rally ") + p.name() + ": " + e.verdict() + ", " + outcome + "."
	}
	why := e.Cause.String()
	if other != nil {
		why += ": " + other.name()
	}
	return "Check for " + p.name() + " (" + why + "): " + e.verdict() + ", " + outcome + "."
}
