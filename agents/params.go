package agents

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// ParamType is the kind of value that a parameter takes. All travel as
// float64, a Flag as 0 or 1.
type ParamType uint8

// The types of parameter.
const (
	Real ParamType = iota
	Whole
	Flag
)

// Param describes one parameter of a learner.
type Param struct {
	Name, Help        string
	Type              ParamType
	Default, Min, Max float64
}

// Retired is a parameter that has gone. A level that sets it still opens, with a warning.
type Retired struct {
	Name string
	// Instead says, in a clause, where to find what it did.
	Instead string
}

// Check says why the parameter cannot take a value.
func (p Param) Check(value float64) error {
	inRange := value >= p.Min && value <= p.Max
	switch {
	case inRange && (p.Type == Real || value == math.Trunc(value)):
		return nil
	case p.Type == Flag:
		return errors.New("want true or false")
	case p.Type == Whole:
		return fmt.Errorf("want a whole number from %s to %s", p.Format(p.Min), p.Format(p.Max))
	}
	return fmt.Errorf("want a number from %s to %s", p.Format(p.Min), p.Format(p.Max))
}

// Format writes a value as a level would.
func (p Param) Format(value float64) string {
	if p.Type == Flag {
		return strconv.FormatBool(value != 0)
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

// Knob ties a Param to a field of a learner's own parameter struct P.
type Knob[P any] struct {
	param Param
	get   func(*P) float64
	set   func(*P, float64)
}

// RealKnob describes a float64 field.
func RealKnob[P any](name, help string, low, high float64, field func(*P) *float64) Knob[P] {
	return Knob[P]{
		Param{Name: name, Help: help, Type: Real, Min: low, Max: high},
		func(p *P) float64 { return *field(p) },
		func(p *P, value float64) { *field(p) = value },
	}
}

// WholeKnob describes an int field.
func WholeKnob[P any](name, help string, low, high int, field func(*P) *int) Knob[P] {
	return Knob[P]{
		Param{Name: name, Help: help, Type: Whole, Min: float64(low), Max: float64(high)},
		func(p *P) float64 { return float64(*field(p)) },
		func(p *P, value float64) { *field(p) = int(value) },
	}
}

// FlagKnob describes a bool field.
func FlagKnob[P any](name, help string, field func(*P) *bool) Knob[P] {
	return Knob[P]{
		Param{Name: name, Help: help, Type: Flag, Max: 1},
		func(p *P) float64 {
			if *field(p) {
				return 1
			}
			return 0
		},
		func(p *P, value float64) { *field(p) = value != 0 },
	}
}

// Knobs is the table of a learner's parameters.
type Knobs[P any] []Knob[P]

// Params lists the parameters, with the given defaults, for a Kind.
func (knobs Knobs[P]) Params(defaults P) []Param {
	params := make([]Param, len(knobs))
	for i, knob := range knobs {
		params[i] = knob.param
		params[i].Default = knob.get(&defaults)
	}
	return params
}

// Set changes one field of params, or nothing if it returns an error.
func (knobs Knobs[P]) Set(params *P, name string, value float64) error {
	for _, knob := range knobs {
		if knob.param.Name != name {
			continue
		}
		if err := knob.param.Check(value); err != nil {
			return fmt.Errorf("%s = %v: %w", name, value, err)
		}
		knob.set(params, value)
		return nil
	}
	names := make([]string, len(knobs))
	for i, knob := range knobs {
		names[i] = knob.param.Name
	}
	return fmt.Errorf("unknown parameter %q: want one of [%s]", name, strings.Join(names, ", "))
}

// Check reports the first field of params that is out of its range.
func (knobs Knobs[P]) Check(params P) error {
	for _, knob := range knobs {
		if err := knobs.Set(&params, knob.param.Name, knob.get(&params)); err != nil {
			return err
		}
	}
	return nil
}
