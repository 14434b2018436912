package document

import (
	"errors"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Validate finds the first place at which a text breaks TOML's rules, or returns nil.
// [Parse] lets some through, such as an inline table that is extended later, and must
// go on doing so for the files that people have.
func Validate(text string) *SyntaxError {
	var values any
	err := toml.Unmarshal([]byte(text), &values)
	if err == nil {
		return nil
	}
	line := 1
	if fault, located := errors.AsType[*toml.DecodeError](err); located {
		line, _ = fault.Position()
	}
	return &SyntaxError{line, strings.TrimPrefix(err.Error(), "toml: ")}
}
