package asn

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"vivarium/agents"
)

// Why names, for each output that fired, what most raised it over its opposite.
func (n *Network) Why(words agents.Words) string {
	s := &n.state
	if s.Count == 0 {
		return "It has not moved yet."
	}
	if !slices.Contains(s.Fired, true) {
		return fmt.Sprintf("It stayed still: with noise of %g, no output's sum passed zero.", s.Params.Noise)
	}
	var sentences []string
	for j, fired := range s.Fired {
		if fired {
			sentences = append(sentences, capitalise(words.Response(j))+", "+s.reason(j, words)+".")
		}
	}
	return strings.Join(sentences, " ")
}

func (s *state) reason(output int, words agents.Words) string {
	lead := s.lead(s.Sums, output)
	if lead <= s.Params.Noise/10 {
		return fmt.Sprintf("by chance (a lead of %+.3f against noise of %g)", lead, s.Params.Noise)
	}
	now := s.move(0)
	cause, most := "that way paid last time", s.lead(s.Bias, output)
	smelled := 0.0
	for i, weights := range s.matrix(now.Patch) {
		part := float64(now.Senses[i] * s.lead(weights, output))
		smelled += part
		if part > most {
			cause, most = "it smells "+words.Sense(i), part
		}
	}
	virtual := 0.0
	for _, near := range now.Near {
		virtual += float64(near.Odour * s.lead(s.Virtual[near.Landmark].Weights, output))
	}
	if virtual > most {
		cause, most = "its virtual landmarks here point that way", virtual
	}
	if s.Params.Patchwork {
		cause += fmt.Sprint(" in patch ", now.Patch+1)
	}
	if now.Place > 0 {
		// A lesson in this very tick came after the sums, so go by what is left of them.
		if part := lead - s.lead(s.Bias, output) - smelled - virtual; part > most {
			cause, most = "it has learned that way at "+placeName(words, s.Places.Looks[now.Place-1]), part
		}
	}
	return fmt.Sprintf("because %s (%+.3f; net lead %+.3f; noise is %g)", cause, most, lead, s.Params.Noise)
}

// lead is an output's value less that of the one that inhibits it.
func (s *state) lead(values []float64, output int) float64 {
	if opposite := output ^ 1; s.Params.Inhibition && opposite < len(values) {
		return values[output] - values[opposite]
	}
	return values[output]
}

func capitalise(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}
