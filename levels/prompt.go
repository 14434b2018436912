package levels

import (
	"slices"

	"vivarium/world"
)

// Prompt is one step of a tutorial. The window shows it until the player has
// done a thing so many Times.
type Prompt struct {
	Say     string        `key:"say" required:"true" style:"prose" help:"The text"`
	Until   string        `key:"until" default:"'next'" oneof:"next,override,lesson,success,alone,failure,trial,click,work,drag,carry,placed,run,pause,undo,rewind,repeat,test,phase,gif,along,edit" help:"What it waits for"`
	Times   int           `key:"times" default:"1" limits:"1,1000" help:"How many of them"`
	Pause   bool          `key:"pause" help:"The run pauses when it comes up"`
	Variant string        `key:"lesson" oneof:"whole,ends,middle" only:"rooms" blank:"any" help:"The part of the maze that her trial must be of"`
	Via     []world.Point `key:"via" most:"1000" help:"Places that she must have learned to pass"`
	Near    []Placing     `key:"near" most:"1000" help:"A landmark that is to be moved, for a prompt that waits until it is placed"`
	If      *Outcome      `key:"if" help:"What she must have done for the text to be true"`
}

// Outcome is what the first creature must have done by the end of a phase, for a prompt to say that she has.
type Outcome struct {
	Event   string `key:"event" required:"true" oneof:"press,eat,shock,push,call,caught,take,drop,deliver,refuse,solve" help:"What is counted"`
	Phase   string `key:"phase" required:"true" uses:"phases" help:"When it is counted"`
	Ticks   int    `key:"ticks" default:"100" limits:"1,1e6" help:"Counts only so many ticks at the end of the phase"`
	AtLeast int    `key:"at_least" default:"1" limits:"1,1e6" help:"The least count"`
	Else    string `key:"else" required:"true" style:"prose" help:"The text if she falls short"`
}

// Solve is the event of an Outcome that counts trials which she wins alone, in at most twice the fewest moves.
const Solve = "solve"

// Placed is what a prompt waits for if it asks for landmarks to be moved.
const Placed = "placed"

// Placing is where a landmark is to be put.
type Placing struct {
	Landmark string      `key:"landmark" required:"true" uses:"landmarks" help:"The landmark"`
	At       world.Point `key:"at" required:"true" help:"Where it is to be put"`
	Within   float64     `key:"within" default:"15" limits:"0,1e6" help:"How near is near enough"`
}

// Wants is the prompt's Variant in a world.
func (p *Prompt) Wants(offer *world.Offer) world.Variant {
	variant, _ := offer.VariantNamed(p.Variant)
	return variant
}

// HasPlaced reports whether each landmark stands where a prompt asks for it.
func (l *Level) HasPlaced(prompt *Prompt) bool {
	return !slices.ContainsFunc(prompt.Near, func(p Placing) bool {
		index := l.Landmark(p.Landmark)
		return index >= 0 && l.Landmarks[index].At.Distance(p.At) > p.Within
	})
}

func (l *Level) checkPrompts() error {
	for i, prompt := range l.Prompts {
		key := itemKey("prompt", i, "near")
		if (prompt.Until == Placed) != (len(prompt.Near) > 0) {
			return l.locate(world.Faultf(key, "a prompt has both near and until = %q, or neither", Placed))
		}
		for _, placing := range prompt.Near {
			if l.Landmark(placing.Landmark) < 0 {
				return l.locate(world.Unknown(key, "landmark", placing.Landmark, l.landmarkNames()))
			}
		}
		if prompt.If == nil {
			continue
		}
		if err := l.checkSide(side{Claim{Phase: prompt.If.Phase}, itemKey("prompt", i, "if.")}); err != nil {
			return l.locate(err)
		}
	}
	return nil
}
