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

// checkReferee returns an error if the channel has a referee who is not the sender.
func (c *call) checkReferee() error {
	if referee := c.referee(); referee.ID != "" && referee.ID != c.From.ID {
		return refuse("Only the referee, %s, may do that here.", referee.Name)
	}
	return nil
}

// forReferee keeps a command for the channel's referee, if it has one.
func forReferee(run func(*call) error) func(*call) error {
	return func(c *call) error {
		c.reject(c.checkReferee())
		return run(c)
	}
}

func nameReferee(c *call) error {
	next := c.Mentioned
	switch word := strings.ToLower(c.args); {
	case word == "" && next.ID == "":
		return showReferee(c)
	case word == "me" && next.ID == "":
		next = c.From
	case word == "" || word == "none" && next.ID == "":
	default:
		return advise(c.misused(), "To name a member, give them as in: referee @Bob")
	}
	if !c.Moderator { // who can replace a referee that has left
		c.reject(c.checkReferee())
	}
	if next.ID == "" {
		c.Public.say("%s leaves this channel without a referee.", c.From.Name)
		return c.tx.Delete(c.key("referee"))
	}
	c.Public.say("%s names %s as this channel's referee.", c.From.Name, next.Name)
	return store.Put(c.tx, c.key("referee"), next)
}

func showReferee(c *call) error {
	if referee := c.referee(); referee.ID == "" {
		c.Private.say("This channel has no referee. To be it, type: referee me")
	} else {
		c.Private.say("This channel's referee is %s.", referee.Name)
	}
	return nil
}
