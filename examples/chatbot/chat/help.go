package chat

import "strings"

// A topic is a page of the help.
type topic struct {
	name, summary, lesson string
	commands              []Command
}

func topics() []topic {
	all := []topic{diceTopic(), variablesTopic(), deckTopic(), moraleTopic(), clericTopic(), foeTopic(), refereeTopic()}
	for _, g := range games() {
		all = append(all, g.topic())
	}
	return append(all, fightTopic(), gamesTopic())
}

func help(c *call) error {
	for _, t := range topics() {
		if t.covers(c.args) {
			t.teach(&c.Private)
			return nil
		}
	}
	if c.args != "" && !strings.EqualFold(c.args, "help") {
		c.Private.say("I have no help on %s.", quote(c.args))
	}
	c.Private.say("I roll dice, keep a referee's books and play games. Try: roll 2d6, or: blackjack 2")
	c.Private.say("For more, press a button or type a topic, as in: help dice")
	for _, t := range topics() {
		c.Private.say("• %s: %s", t.name, t.summary)
		c.Private.offer(t.name, "help %s", t.name)
	}
	return nil
}

func (t topic) covers(words string) bool {
	_, found := cutWords(words, t.name)
	for _, cmd := range t.commands {
		found = found || strings.EqualFold(words, cmd.Name)
	}
	return found
}

func (t topic) teach(m *Message) {
	m.say("%s", t.lesson)
	for _, cmd := range t.commands {
		if cmd.Example == "" {
			m.say("• %s — %s.", cmd.usage(), cmd.Summary)
		} else {
			m.say("• %s — %s. Try: %s", cmd.usage(), cmd.Summary, cmd.example())
		}
	}
}
