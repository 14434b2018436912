package portegys

import (
	"context"
	"slices"
	"strings"

	"vivarium/agents/anatomy"
	"vivarium/game/lab"
	"vivarium/game/lab/papers"
	"vivarium/game/sim"
	"vivarium/game/ui/panel"
	"vivarium/world"
	"vivarium/world/lists"
	"vivarium/world/rooms"
)

// spansMiddle reports whether a mediator of level 0 holds the whole way from A to B.
func spansMiddle(run *sim.Run, d anatomy.Mediator) bool {
	at := func(room int) int {
		return slices.IndexFunc(d.Receptors, func(r anatomy.Receptor) bool { return isRoom(run, r, room) })
	}
	a, b := at(rooms.A), at(mazeOf(run).B())
	return a >= 0 && b-a == mazeOf(run).B()-rooms.A
}

// middle is her network in the test.
type middle struct {
	// size is her most mediators, and spanning the best base enablement, in percent, of those that span the middle.
	size, spanning float64
	// led is the percentage of her choices in the look-alike rooms that such a one decided.
	led float64
}

func watchMiddle(ctx context.Context, run *sim.Run) (m middle, err error) {
	if err := playToTest(ctx, run); err != nil {
		return m, err
	}
	her, choices := run.Creatures()[0], 0.0
	err = lab.PlayPhase(ctx, run, func() {
		if network, has := networkOf(run); has {
			m.size = max(m.size, float64(network.Size()))
		}
		step := her.Trail.Ago(0)
		if room := int(step.From.X); !step.Last && room > rooms.A && room < mazeOf(run).B() {
			m.led += papers.Percent(spansMiddle(run, decider(run)))
			choices++
		}
	})
	m.led /= choices
	for _, d := range mediators(run) {
		if spansMiddle(run, d) {
			m.spanning = max(m.spanning, 100*d.Base)
		}
	}
	return m, err
}

// maze is Figure 4, and the paper's remark that one mediator learns the middle.
func maze(page *papers.Page) error {
	runs, level, err := papers.Measure(page, "context-classic", mazes, watchMiddle)
	if err != nil {
		return err
	}
	page.Claim("Her network keeps within the paper's memory: its greatest size in the test.", "mediators", lab.Between(1, 100), lists.Map(runs, func(m middle) float64 { return m.size }))
	page.Claim("One reliable mediator spans the middle, from A to B: its base enablement.", "%", lab.AtLeast(90), lists.Map(runs, func(m middle) float64 { return m.spanning }))
	page.Claim("A mediator that spans the middle decides her doors in the look-alike rooms.", "% of choices", lab.AtLeast(75), lists.Map(runs, func(m middle) float64 { return m.led }))

	run := sim.NewUnrecorded(level)
	if err := playToTest(page.Context(), run); err != nil {
		return err
	}
	for her := run.Creatures()[0]; run.Phase() != nil && her.Body.At.X < 3; {
		run.Step()
	}
	page.Panel("", "Figure 4. A test trial, with her plan drawn ahead of her. She cannot see which doors are open.", run, panel.Figure{Panel: panel.Overlay, Width: 1136, Height: 150, Trails: true})
	return nil
}

// sampleTrial is the responses in the paper's Appendix A, which counts doors
// from 0. Each is made in the room of its own index.
var sampleTrial = [...]world.Move{2, 1, 0, 0, 1, 2, 2, 2, world.Wait}

// traceSample finds a taught trial with the paper's door open at Start, and
// returns its trace and the percentage of its cycles that agree with the paper.
func traceSample(ctx context.Context, run *sim.Run) (trace string, agree float64) {
	her := run.Creatures()[0]
	for run.PhaseIndex() == 0 && (her.Trial.Ticks > 0 || mazeOf(run).RightDoor(&her.Body, 0) != sampleTrial[0]) && ctx.Err() == nil {
		run.Step()
	}
	var text strings.Builder
	for room, response := range sampleTrial {
		run.Step()
		run.Trace(&text)
		step := her.Trail.Ago(0)
		agree += papers.Percent(step.From == world.Point{X: float64(room)} && step.Move == response)
	}
	return text.String(), agree / float64(len(sampleTrial))
}

func appendix(page *papers.Page) error {
	agreement, level, err := papers.Measure(page, "context-appendix", mazes, func(ctx context.Context, run *sim.Run) (float64, error) {
		_, agree := traceSample(ctx, run)
		return agree, nil
	})
	if err != nil {
		return err
	}
	page.Claim("With the paper's door open, each cycle has the paper's room and response.", "%", lab.AtLeast(100), agreement)
	trace, _ := traceSample(page.Context(), sim.NewUnrecorded(level))
	page.Listing("From vivarium run context-appendix --trace. The paper counts doors from 0, and Vivarium from 1.", trace)
	return page.LevelClaims(level, 0)
}
