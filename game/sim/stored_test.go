package sim_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"vivarium/agents/roster"
	"vivarium/game/sim"
)

// The files in testdata were written by the releases that their folders number,
// and must never be written again: they stand for what users have stored.

// lessons has, for each stored run that knows one, the mean ticks a trial that
// its own release took when frozen. She won every trial.
var lessons = map[string]int{
	"v1/mona-at-the-cheese": 11, "v1/mona-one-lesson": 11, "v1/mona-by-hand": 11, "v1/mona-clicks": 13,
	"v1/mona-context": 10, "v1/mona-rooms": 10, "v1/mona-untaught": 11, "v1/mona-crumbs": 54, "v1/mona-detour": 117,
	"v1/mona-inhibition": 8, "v1/mona-innate": 6, "v1/mona-key": 34, "v1/mona-key-and-code": 21,
	"v1/mona-look-alikes": 6, "v1/mona-needs": 7, "v1/mona-sign": 15, "v1/mona-two-signs": 12, "v1/mona-slips": 108,
	"v1/q": 11, "v1/asn-patchwork": 201,
	"v2/mona-context": 10, "v2/mona-resumed": 11, "v2/q": 19, "v2/asn-maze": 11,
	"v3/classic-one-lesson": 19,
}

func storedRuns(t *testing.T, each func(t *testing.T, name string, file []byte, run *sim.Run)) {
	paths, err := filepath.Glob("testdata/v*/*.run")
	must(t, err)
	for _, path := range paths {
		name := strings.TrimSuffix(strings.TrimPrefix(filepath.ToSlash(path), "testdata/"), ".run")
		t.Run(name, func(t *testing.T) {
			file, err := os.ReadFile(path)
			must(t, err)
			run, err := sim.Load(path, file)
			must(t, err)
			each(t, name, file, run)
		})
	}
}

func wantLesson(t *testing.T, what string, run *sim.Run, ticks int) {
	t.Helper()
	if got := ticksAlone(run); ticks > 0 && (got == 0 || float64(got) > 1.15*float64(ticks)) {
		t.Errorf("%s takes %d ticks, or 0 if she fails, and took %d", what, got, ticks)
	}
}

func TestStoredRunsAndBrainsStillKnowTheirLessons(t *testing.T) {
	storedRuns(t, func(t *testing.T, name string, _ []byte, run *sim.Run) {
		must(t, run.Replay(t.Context(), nil))
		wantLesson(t, "the run", run, lessons[name])
		file, err := os.ReadFile("testdata/" + name + ".brain")
		if os.IsNotExist(err) {
			return
		}
		brain, err := sim.ReadBrain(name, file)
		must(t, err)
		must(t, run.Do(sim.Wipe(0)))
		must(t, run.Do(sim.LoadBrain(0, brain)))
		wantLesson(t, "the brain", run, lessons[name])
		steps(run, 100)
		must(t, reopen(t, run).Replay(t.Context(), nil))
	})
}

func TestAStoredRunsPastHasABrainAndCanBeBranchedFrom(t *testing.T) {
	storedRuns(t, func(t *testing.T, name string, _ []byte, run *sim.Run) {
		end, final := run.End(), hash(t, run)
		// Today's learner has only watched the older one's moves. What that one found
		// out about contexts by its own experiments, she would have to find by hers.
		watched := []string{"at-the-cheese", "crumbs", "key-and-code", "needs", "two-signs", "untaught"}
		run.Seek(end - 1)
		if !slices.Contains(watched, strings.TrimPrefix(name, "v1/mona-")) {
			wantLesson(t, "a tick before its end, the run", run, lessons[name])
		}
		run.Seek(end / 2)
		must(t, run.Do(sim.Freeze(0, true)))
		steps(run, 50)
		must(t, reopen(t, run).Replay(t.Context(), nil))
		if run.End() != end/2+50 || !run.Undo() || hash(t, run) != final {
			t.Error("the branch does not go on from there, or Undo does not return from it")
		}
	})
}

func TestEveryRevisionHasAStoredRun(t *testing.T) {
	var all strings.Builder
	storedRuns(t, func(t *testing.T, _ string, file []byte, _ *sim.Run) {
		all.WriteString(unzip(t, file))
	})
	today := unzip(t, save(t, start(t, cheese, 1)))
	wanted := regexp.MustCompile(`"version":\d+|"rules":\{.*?\}`).FindAllString(today, 2)
	for _, kind := range roster.Kinds {
		for revision := 1; revision <= kind.Revision; revision++ {
			wanted = append(wanted, fmt.Sprintf(`{"name":%s,"revision":%d}`, strconv.Quote(kind.Name), revision))
		}
	}
	for _, want := range wanted {
		if !strings.Contains(all.String(), want) {
			t.Errorf("no run in testdata has %s", want)
		}
	}
}
