package syntax

import "strings"

// A command is what a platform's users type at the start of a line, such as "/roll".
type command struct {
	rolls   bool   // whether a formula follows, and not text
	to      string // who alone sees the line, or ""
	whisper bool   // whether the name of who alone sees the line comes next
}

// commands has those of every platform, since no two clash.
var commands = func() map[string]command {
	all := map[string]command{}
	for names, c := range map[string]command{
		"/r /roll /pr /publicroll !r !roll":      {rolls: true},
		"/gr /gmr /gmroll /br /broll /blindroll": {rolls: true, to: "gm"},
		"/sr /sroll /selfroll":                   {rolls: true, to: "self"},
		"/w /whisper":                            {whisper: true},
		"/talktomyself":                          {to: "self"},
		"/gm":                                    {to: "gm"},
		"/e /em /me /emote /emas /as /desc /direct /o /ooc /ic /fx": {},
	} {
		for name := range strings.FieldsSeq(names) {
			all[name] = c
		}
	}
	return all
}()

// command steps past a command, if one comes next.
func (s *scanner) command() (c command, found bool) {
	after := s.peek()
	if !s.atAny("/!") || after.spaced {
		return c, false
	}
	c, found = commands[string(s.ch)+after.word()]
	if found {
		*s = after
	}
	return c, found
}

func startsWithCommand(line string) bool {
	s := scan(line, 0, len(line))
	_, found := s.command()
	return found
}

// atCommand reports whether a mark such as "/" comes next, and a letter right after it.
func (s scanner) atCommand(mark rune) bool {
	after := s.peek()
	return s.ch == mark && after.atLetter() && !after.spaced
}

// rollCommand steps past a command such as "/roll", if one comes next.
func (s *scanner) rollCommand() (c command, found bool) {
	after := *s
	if c, _ = after.command(); c.rolls {
		*s = after
	}
	return c, c.rolls
}
