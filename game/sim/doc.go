// Package sim runs a level: its creatures, trials and phases, the commands that
// change it, and its history.
//
// # Running
//
//	run := sim.New(level)
//	run.Step()                                   // one tick
//	err := run.Play(ctx, sim.Length{Trials: 30}, nil)
//	fmt.Println(run.Creatures()[0].Successes)
//
// # Driving
//
// A caller may take the place of a creature's learner, a tick at a time.
//
//	seen := run.Observe(0)
//	err := run.Choose(0, world.East)
//	run.Step()
//	seen = run.Result(0)
//
// # Hosting
//
// A [Program] may have the first creature for good, and is told all that a learner
// would be. Play awaits it, and so must any other caller before each Step.
//
//	err := run.Host(program)
//	defer run.Dismiss()
//	err = run.Await(ctx)
//	run.Step()
//
// # Teaching
//
// A [Command] is the only other way to change a run. [Run.Do] stamps it with the
// present tick and records it, so the same level, seed and commands always give
// the same [Run.Hash].
//
//	err := run.Do(sim.Override(0, world.East))
//	run.Step()
//
// # Going back
//
// [Run.Seek] goes to any tick, and stepping on from there repeats what was
// recorded. A command given in the past starts a new branch. [Run.Undo] takes
// back the last command, or returns to the branch that it left.
//
// # Keeping
//
// [Run.Save] and [Load] keep a run, and [Run.Replay] checks one. docs/formats.md
// describes the files.
//
// A Run belongs to one goroutine. [Run.Copy] and [Run.Fork] give one that
// another may use.
package sim
