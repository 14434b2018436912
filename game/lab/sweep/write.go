package sweep

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"

	"vivarium/game/lab"
)

var errNoTrial = errors.New("no trial finished in any run, so there is no row to write: make the runs longer")

// Write runs the sweep, which must have passed Check, and returns how many runs
// it wrote. The plot and the progress may be nil. The progress is told on the
// caller's goroutine, and may draw the plot so far.
//
// It works in rounds, each of which gives every cell its next seed. If the
// context ends it writes the rounds that are whole, so that no value is missing
// and quick runs do not outnumber slow ones, or else what there is of the first.
func (s *Sweep) Write(ctx context.Context, w io.Writer, plot *Plot, progress lab.Progress) (written int, err error) {
	spool, err := newSpool(s.InMemory)
	if err != nil {
		return 0, err
	}
	defer spool.close()
	// The header waits in the buffer, so that a sweep with no rows writes nothing.
	var header bytes.Buffer
	if err := csv.NewWriter(&header).WriteAll([][]string{s.header()}); err != nil {
		return 0, err
	}
	t := tally{Sweep: s, out: bufio.NewWriterSize(w, header.Len()+4096), spool: spool, plot: plot}
	_, _ = header.WriteTo(t.out)
	jobs := s.cells() * s.Shard.rounds(s.Seeds)
	play := func(ctx context.Context, job int) (result, error) { return s.play(ctx, job, plot) }
	stopped := lab.Stream(ctx, jobs, play, func(job int, played result) error {
		defer progress.Report(float64(job+1) / float64(jobs))
		return t.take(job, played)
	})
	if stopped == nil && t.written > 0 && t.rows == 0 {
		if s.By != "" {
			return 0, fmt.Errorf("--by %s: no run had one, so there is no row to write", s.By)
		}
		return 0, errNoTrial
	}
	if err := t.finish(); err != nil {
		return 0, err
	}
	if plot != nil {
		plot.sample.stopped = t.written < s.Runs()
	}
	return t.written, stopped
}

// runOf is the run that a job is in the whole sweep. In the last round a shard
// may have none left in the job's cell.
func (s *Sweep) runOf(job int) (run int, exists bool) {
	cell := job % s.cells()
	run = s.Shard.runFrom(cell*s.Seeds, job/s.cells())
	return run, run/s.Seeds == cell
}

// tally takes a sweep's jobs as they finish, and keeps them a round at a time.
type tally struct {
	*Sweep
	out   *bufio.Writer
	spool *spool
	plot  *Plot
	// round has the runs of the round under way, with their rows if they are to be plotted.
	round []finished
	// taken counts jobs, and kept is the first that is in no round that was kept.
	taken, kept, written int
	rows                 int
}

type finished struct {
	job, run int
	result
}

func (t *tally) take(job int, played result) error {
	if job >= t.cells() && job != t.taken {
		// An earlier job was stopped, so its round is the last.
		return nil
	}
	t.taken++
	var table [][]string
	if run, exists := t.runOf(job); exists {
		lead, columns := slices.Clip(t.lead(run)), t.columns()
		for i := range played.rows {
			table = append(table, appendCells(lead, columns, &played.rows[i]))
		}
		t.rows += len(table)
		if t.plot == nil {
			played = result{}
		}
		t.round = append(t.round, finished{job, run, played})
	}
	if err := t.spool.add(job, table); err != nil {
		return err
	}
	if t.taken%t.cells() > 0 {
		return nil
	}
	return t.keepRound(job + 1)
}

// keepRound keeps the jobs before an end. The first cell's rows can go out at once.
func (t *tally) keepRound(end int) error {
	for _, run := range t.round {
		if t.plot != nil {
			t.plot.add(run.run, run.result)
		}
	}
	first := t.kept
	t.written, t.kept, t.round = t.written+len(t.round), end, nil
	return t.spool.copyTo(t.out, first)
}

// finish writes the rows of the other cells.
func (t *tally) finish() (err error) {
	if t.kept == 0 && len(t.round) > 0 {
		err = t.keepRound(t.round[len(t.round)-1].job + 1)
	}
	cells := t.cells()
	for cell := 1; cell < cells; cell++ {
		for job := cell; job < t.kept && err == nil; job += cells {
			err = t.spool.copyTo(t.out, job)
		}
	}
	return cmp.Or(err, t.out.Flush())
}
