package keeping

import "slices"

// Jobs is slow work that runs in the background, so that keys are answered meanwhile.
type Jobs struct {
	running []chan func()
}

// Start runs work, which must touch nothing of the app's. The function that it
// returns may, and runs later in the app's turn. The screen is drawn again only
// if that posts a notice.
func (j *Jobs) Start(work func() (finish func())) {
	done := make(chan func(), 1)
	j.running = append(j.running, done)
	go func() { done <- work() }()
}

// Collect finishes one job, if one is done.
func (j *Jobs) Collect() {
	if i := slices.IndexFunc(j.running, func(done chan func()) bool { return len(done) > 0 }); i >= 0 {
		j.finish(i)
	}
}

// Wait finishes every job.
func (j *Jobs) Wait() {
	for len(j.running) > 0 {
		j.finish(0)
	}
}

func (j *Jobs) finish(i int) {
	done := j.running[i]
	j.running = slices.Delete(j.running, i, i+1)
	(<-done)()
}
