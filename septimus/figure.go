package septimus

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/sheet"
	"github.com/houserules/houserules/internal/text"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
)

// A Figure is a creature, or several weak troops, as it enters a fight. Only Name
// and At are needed. No number may be below zero but Initiative.
type Figure struct {
	Name string `json:"name"` // unique in the fight, and at most 64 characters
	At   Hex    `json:"at"`

	// PlayedBy names the person who moves it, from a seat of their own (F26). With no name, it is
	// moved by whoever moves its leader, or else from its side's seat.
	PlayedBy string `json:"played_by,omitzero"`

	// Named marks a figure that matters to the story. It rolls to take less damage from
	// each hit (F8), and its fall may begin a new phase (M8).
	Named bool `json:"named,omitzero"`
	// Player marks a player character, which may ignore its morale.
	Player bool `json:"player,omitzero"`
	// Agreed says that a player character begins the fight agreeing to follow its morale, for a
	// bonus die (F32).
	Agreed bool `json:"agreed,omitzero"`

	Troops     int `json:"troops,omitzero"`     // how many weak troops it stands for; zero means 1
	Tier       int `json:"tier,omitzero"`       // 0 for a commoner or an orc, 1 for an ogre
	Wounds     int `json:"wounds,omitzero"`     // of each of its troops; zero means 1
	Dodge      int `json:"dodge,omitzero"`      // the TN to hit it; zero means 4
	Soak       int `json:"soak,omitzero"`       // what it takes off the damage of a hit
	Damage     int `json:"damage,omitzero"`     // zero means 1
	Speed      int `json:"speed,omitzero"`      // the hexes in a move; zero means 4
	Range      int `json:"range,omitzero"`      // the hexes that it can shoot; zero if it cannot
	Initiative int `json:"initiative,omitzero"` // the highest takes the first turn of a round
	Tactics    int `json:"tactics,omitzero"`    // points, each of which buys a die or a feat, or is a stake
	Coins      int `json:"coins,omitzero"`      // what a rogue can steal

	// WoundsTaken is how many wounds it has lost before the fight, of all its troops together.
	WoundsTaken int `json:"wounds_taken,omitzero"`
	// Goods are what it carries besides coins. More stones than its Earth score slow it (F36).
	Goods Goods `json:"goods,omitzero"`

	Primacies Primacies       `json:"primacies,omitzero"`
	Scores    invoke.Elements `json:"scores,omitzero"` // each from 1 to 7; zero means 4

	Rhetoric     int             `json:"rhetoric,omitzero"`      // dice for directing and rallying
	SpiritDamage int             `json:"spirit_damage,omitzero"` // dice lost from its morale checks
	Doctrine     morale.Doctrine `json:"doctrine,omitzero"`      // how it tends to react when shaken; zero goes by its strongest quality (M14)
	Habitat      morale.Habitat  `json:"habitat,omitzero"`       // whether sudden darkness or sudden light frightens it (M10)
	Leader       string          `json:"leader,omitzero"`        // the name of another figure of its side
	Hates        string          `json:"hates,omitzero"`         // the name of a foe that it seeks out when shaken

	Cleric  Cleric `json:"cleric,omitzero"`  // zero if it is no cleric
	Rogue   bool   `json:"rogue,omitzero"`   // whether it may gamble against a foe (F15)
	Warrior bool   `json:"warrior,omitzero"` // whether it may buy a crushing blow (F33)
	Wizard  bool   `json:"wizard,omitzero"`  // whether it may buy a spell (F34)

	Mounted bool `json:"mounted,omitzero"` // the target of its charge checks morale (F28)
	Firearm bool `json:"firearm,omitzero"` // the target of its shot checks morale; it needs a Range (F29)
}

// Primacies are the dice that a figure adds to its pools. The first three count in
// their own phases, Spirit in morale, and the elements in the cost of a card.
type Primacies struct {
	Cardinal int `json:"cardinal,omitzero"`
	Fixed    int `json:"fixed,omitzero"`
	Mutable  int `json:"mutable,omitzero"`
	Spirit   int `json:"spirit,omitzero"`
	invoke.Elements
}

func (p Primacies) in(phase morale.Quality) int {
	return [...]int{morale.Cardinal: p.Cardinal, morale.Fixed: p.Fixed, morale.Mutable: p.Mutable}[phase]
}

// A Cleric is what lets a figure play cards. Its planets add dice to the check for the
// cost of a card (I8), and only the ruling one is needed.
type Cleric struct {
	Ruling     invoke.Planet `json:"ruling"`
	Archetypal invoke.Planet `json:"archetypal,omitzero"`
	// Primary is the element whose primacy counts in the cost of every card. With none, each card
	// uses the element of its suit.
	Primary invoke.Element `json:"primary,omitzero"`
}

func (fig *Figure) isCleric() bool { return fig.Cleric != Cleric{} }

// fullWounds returns the wounds of all the troops together (F2).
func (fig *Figure) fullWounds() int { return fig.Troops * fig.Wounds }

// withDefaults fills in the numbers that were left zero (F1).
func (fig Figure) withDefaults() Figure {
	fig.Troops, fig.Wounds, fig.Damage = cmp.Or(fig.Troops, 1), cmp.Or(fig.Wounds, 1), cmp.Or(fig.Damage, 1)
	fig.Dodge, fig.Speed = cmp.Or(fig.Dodge, 4), cmp.Or(fig.Speed, 4)
	return fig
}

// tidy validates a figure on its own, and returns it with its name cleaned and its defaults filled in.
func (fig Figure) tidy() (Figure, error) {
	var err error
	if fig.Name, err = name.Clean(ErrInvalid, "a figure's name", fig.Name); err != nil {
		return fig, err
	}
	fig = fig.withDefaults()
	l := sheet.Limits{Kind: ErrInvalid}
	l.Range("the number of troops", fig.Troops, 1, maxTroops)
	l.Range("the number of wounds", fig.Wounds, 1, maxNumber)
	l.Range("Dodge", fig.Dodge, 1, maxNumber)
	l.Range("Soak", fig.Soak, 0, maxNumber)
	l.Range("damage", fig.Damage, 1, maxNumber)
	l.Range("Speed", fig.Speed, 1, maxSpeed)
	l.Range("the range", fig.Range, 0, maxLength)
	l.Range("initiative", fig.Initiative, -maxNumber, maxNumber)
	l.Range("the number of tactics points", fig.Tactics, 0, maxHoard)
	l.Range("the number of coins", fig.Coins, 0, maxHoard)
	if l.Err == nil {
		l.Range("the number of wounds taken", fig.WoundsTaken, 0, fig.fullWounds()-1)
	}
	if fig.PlayedBy != "" {
		fig.PlayedBy, err = name.Clean(ErrInvalid, "its player's name", fig.PlayedBy)
		l.Add(err)
	}
	l.Primacy("Rhetoric", fig.Rhetoric)
	l.Add(fig.asMorale().Validate())
	l.Add(fig.asCleric("").Validate()) // every figure has scores and primacies in the elements
	switch {
	case !slices.ContainsFunc(splitWords(fig.Name), isWord):
		l.Add(invalid("a name must be more than numbers, since moves know figures by number"))
	case fig.isCleric() && fig.Cleric.Ruling == 0:
		l.Add(invalid("a cleric needs a ruling planet"))
	case fig.Firearm && fig.Range == 0:
		l.Add(invalid("a firearm needs a range"))
	case fig.Agreed && !fig.Player:
		l.Add(invalid("only a player character can agree to follow its morale"))
	}
	return fig, about(ErrInvalid, "figure "+text.Quote(fig.Name), l.Err)
}

// asMorale returns the figure as package morale knows it, in communications.
func (fig *Figure) asMorale() morale.Morale {
	p := &fig.Primacies
	return morale.Morale{
		Doctrine: fig.Doctrine, Habitat: fig.Habitat, Player: fig.Player, Tier: fig.Tier,
		Spirit: p.Spirit, SpiritDamage: fig.SpiritDamage, Cardinal: p.Cardinal, Fixed: p.Fixed, Mutable: p.Mutable,
	}
}

// asCleric returns the figure as package invoke knows it, with no points or tokens.
func (fig *Figure) asCleric(key string) invoke.Cleric {
	return invoke.Cleric{
		Name: key, Tier: fig.Tier, Scores: fig.Scores, Primacies: fig.Primacies.Elements,
		Primary: fig.Cleric.Primary, Ruling: fig.Cleric.Ruling, Archetypal: fig.Cleric.Archetypal,
	}
}
