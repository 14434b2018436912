package portegys

import (
	"vivarium/game/lab"
	"vivarium/game/lab/papers"
)

// reading is a place where the paper can be read in two ways.
type reading struct {
	chosen, other string
	// setting makes her follow the other way.
	setting string
	// matters says that the other way is claimed to cost her trials.
	matters bool
}

var readings = [...]reading{
	{"another response calls a wager off", "it loses the wager", "untried_loses=true", true},
	{"a boosted wager weighs less", "all wagers weigh the same", "equal_wagers=true", true},
	{"a boost stands in for a weaker enablement", "it adds to it", "boost_adds=true", false},
	{"a motor takes its greatest motive", "it adds them", "sum_motives=true", true},
	{"motive bypasses what is not enabled", "it stops there", "bypass=false", false},
	{"a bridge is built of the briefest firing", "of any firing", "any_part=true", true},
	{"those that seldom fire are culled", "those least enabled", "cull_by_enablement=true", true},
	{"a bridge's parts are spared", "they are culled like the rest", "spare_parts=false", true},
	{"a new mediator is 10% enabled", "50%", "prior=0.5", true},
	{"old wagers fade by 1% at each new one", "they never fade, as in the paper's equation", "forgetting=0", false},
	{"one level of bridges", "two", "max_level=2", true},
}

// readingMazes is of each size, so that a row is the mean of 80 mazes.
const readingMazes = 5

func compareReadings(page *papers.Page) error {
	chosen, err := testGrid(page, "context-classic", readingMazes)
	if err != nil {
		return err
	}
	rows := [][]string{
		append([]string{"As chosen", "The other way", "Setting"}, endingNames...),
		append([]string{"all as chosen", "", ""}, chosen.endings()...),
	}
	for _, r := range readings {
		other, err := testGrid(page, "context-classic", readingMazes, "agent.classic."+r.setting)
		if err != nil {
			return err
		}
		rows = append(rows, append([]string{r.chosen, r.other, r.setting}, other.endings()...))
		loss := minus(chosen.pooled(won), other.pooled(won))
		if r.matters {
			page.Claim("She does worse with "+r.setting+": her loss.", "points", lab.AtLeast(5), loss)
		} else {
			page.Observe("Her loss with "+r.setting+".", "points", loss)
		}
	}
	page.Table("How test trials end (%) over Figure 7's grid, with one reading changed at a time", rows)
	page.Note("The defaults were chosen by their score in this maze, so the table shows how much the paper leaves unsaid, and not what " +
		"its author did. A setting goes in [agent.classic].")
	return nil
}
