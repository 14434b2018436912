package levels

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"vivarium/levels/document"
	"vivarium/levels/mazefile"
)

// Import is how a map from another tool was read. It is not stored: the level's text is the result.
type Import struct {
	Choices mazefile.Choices
	Assumed []mazefile.Assumption
	data    []byte
}

// Doubts lists the assumptions that the user should be told of. The Import may be nil.
func (i *Import) Doubts() []mazefile.Assumption {
	if i == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(i.Assumed), func(a mazefile.Assumption) bool { return a.Basis == mazefile.Settled })
}

// HasGuess reports whether an assumption may well be wrong. The Import may be nil.
func (i *Import) HasGuess() bool {
	return slices.ContainsFunc(i.Doubts(), func(a mazefile.Assumption) bool { return a.Basis == mazefile.Guess })
}

// UnsettledError is a mistake in a map that other choices may mend.
type UnsettledError struct {
	Mistake *Error
	// Source has the Import, and no text.
	Source Source
	// Remedy is a choice that might, or is nil.
	Remedy *mazefile.Choice
}

func (e *UnsettledError) Error() string { return e.Mistake.Error() }

func (e *UnsettledError) Unwrap() error { return e.Mistake }

// Choices is what the user has said of the source's map, if it has one.
func (s Source) Choices() mazefile.Choices {
	if s.Import == nil {
		return nil
	}
	return s.Import.Choices
}

// Reimported reads the map of a source that has an Import again, with other choices.
func (s Source) Reimported(choices mazefile.Choices) (Source, error) {
	m, assumed, err := mazefile.Import(s.Name, s.Import.data, choices)
	s.Text, s.Import = "", &Import{choices, assumed, s.Import.data}
	fault, failed := errors.AsType[*mazefile.Error](err)
	if !failed {
		s.Text = m.Level(strings.TrimSuffix(filepath.Base(s.Name), filepath.Ext(s.Name)))
		return s, err
	}
	mistake := &Error{s.Name, fault.Line, fault.Cause}
	if len(choices)+len(s.Import.Doubts()) == 0 {
		return s, mistake
	}
	return s, &UnsettledError{mistake, s, fault.Remedy}
}

// SplitChoices takes out the settings that say how to read a map.
func SplitChoices(settings []Setting) (choices mazefile.Choices, others []Setting) {
	choices = mazefile.Choices{}
	for _, setting := range settings {
		if subject, option, is := setting.choice(); is {
			choices[subject] = option
		} else {
			others = append(others, setting)
		}
	}
	return choices, others
}

// choice ends the key at the last equals sign, since a map's symbol or layer may have one.
func (s Setting) choice() (subject mazefile.Subject, option mazefile.Option, is bool) {
	whole := s.Key + "=" + s.Value
	last := strings.LastIndexByte(whole, '=')
	subject, is = mazefile.SubjectOf(whole[:last])
	if !is {
		return subject, "", false
	}
	text := strings.TrimSpace(whole[last+1:])
	if value := document.ParseValue(text); value.Kind == document.String {
		text = value.Text
	}
	return subject, mazefile.Option(strings.ToLower(strings.ReplaceAll(text, " ", ""))), true
}

// whyUnasked is "" if a subject had a part in how the map was read. The Import may be nil.
func (i *Import) whyUnasked(subject mazefile.Subject) string {
	if i == nil {
		return "the level is not read from another tool's map"
	}
	var keys []string
	for _, a := range i.Assumed {
		if a.Subject == subject {
			return ""
		}
		keys = append(keys, a.Key())
	}
	return fmt.Sprintf("the map has no %s%s", subject, Suggest(subject.Key(), keys))
}

// IsChoice reports whether the setting says how to read a map.
func (s Setting) IsChoice() bool { return strings.HasPrefix(s.Key, mazefile.KeyPrefix) }
