package levels

// Check finds the mistakes in groups and claims that Parse lets pass, because they
// do not keep the level from running.
func (l *Level) Check() error {
	if err := l.CheckGroups(); err != nil {
		return err
	}
	return l.CheckSubjects()
}

// CheckSubjects finds a claim whose subject the level lacks.
func (l *Level) CheckSubjects() error {
	for i := range l.Claims {
		if _, err := l.ForClaim(i); err != nil {
			return err
		}
	}
	return nil
}
