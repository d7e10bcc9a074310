package match

// Forget returns the match at the same step, with no earlier events and no move to take back. Its
// save is little more than the state's, which suits a host that saves after every move and keeps
// its log elsewhere, as a chat does. An agent with memory forgets the earlier views too.
func (m Match) Forget() Match {
	if m.now != nil {
		m.now = &position{step: m.now.step, seat: Spectator, game: m.now.game}
		m.log = (*entry)(nil).add(m.log.tell(m.seats))
	}
	return m
}
