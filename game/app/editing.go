package app

// editAction returns what E does, or nil if the level cannot be edited.
func (a *App) editAction() func() { return nil }
