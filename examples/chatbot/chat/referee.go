package chat

import (
	"strings"

	"github.com/houserules/houserules/examples/chatbot/store"
)

func refereeTopic() topic {
	return topic{
		name: "referee", summary: "who may shuffle the deck and change foes and units",
		lesson: "Until a channel has a referee, any member may do anything. Once it has, only the referee may shuffle the deck, " +
			"change foes or units, choose the dialect, or step into a fight. Give a member, such as @Bob, or say me or none. " +
			"The referee can hand the role on, and so can a member who may manage the channel.",
		commands: []Command{
			{Name: "referee", Args: "[me or none]", Summary: "See or name this channel's referee", Member: "member", run: nameReferee},
		},
	}
}

// referee returns the channel's referee, or the zero User if it has none.
func (c *call) referee() User { return store.GetOr(c.tx, c.key("referee"), User{}) }

// needReferee rejects the command if the channel has a referee who is not the sender.
func (c *call) needReferee() {
	if referee := c.referee(); referee.ID != "" && referee.ID != c.From.ID {
		c.reject(refuse("Only the referee, %s, may do that here.", referee.Name))
	}
}

// forReferee keeps a command for the channel's referee, if it has one.
func forReferee(run func(*call) error) func(*call) error {
	return func(c *call) error {
		c.needReferee()
		return run(c)
	}
}

func nameReferee(c *call) error {
	next := c.Mentioned
	switch word := strings.ToLower(c.args); {
	case word == "" && next.ID == "" && c.referee().ID == "":
		return refuse("This channel has no referee. To be it, type: referee me")
	case word == "" && next.ID == "":
		c.Private.say("This channel's referee is %s.", c.referee().Name)
		return nil
	case word == "me" && next.ID == "":
		next = c.From
	case word == "" || word == "none" && next.ID == "":
	default:
		return advise(c.misused(), "To name a member, give them as in: referee @Bob")
	}
	if !c.Moderator { // who can replace a referee that has left
		c.needReferee()
	}
	if next.ID == "" {
		c.Public.say("%s leaves this channel without a referee.", c.From.Name)
		return c.tx.Delete(c.key("referee"))
	}
	c.Public.say("%s names %s as this channel's referee.", c.From.Name, next.Name)
	return store.Put(c.tx, c.key("referee"), next)
}
