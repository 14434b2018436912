// Package notice is how every part of the app speaks to the player.
package notice

import "vivarium/game/ui/widget"

// Board is the messages on show.
type Board struct {
	widget.Notices
	fresh bool
}

// Say posts a message.
func (b *Board) Say(text string) {
	b.Notices.Say(text)
	b.fresh = true
}

// Withdraw takes down a message that is no longer true.
func (b *Board) Withdraw(text string) {
	before := len(b.List)
	b.Dismiss(text)
	b.fresh = b.fresh || len(b.List) < before
}

// Report posts an error, and says whether there was none.
func (b *Board) Report(err error) bool {
	if err != nil {
		b.Fail(err)
		b.fresh = true
	}
	return err == nil
}

// TakeFresh reports, once, that the messages have changed.
func (b *Board) TakeFresh() bool {
	fresh := b.fresh
	b.fresh = false
	return fresh
}
