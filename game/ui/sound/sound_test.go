package sound

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"slices"
	"testing"
	"time"

	"vivarium/game/sim"
	"vivarium/game/ui/happen"
	"vivarium/world"
)

// take reads so much of a mixer, as samples from -1 to 1.
func take(t *testing.T, m *Mixer, length time.Duration) []float64 {
	t.Helper()
	data := make([]byte, Bytes(length))
	if _, err := io.ReadFull(m, data); err != nil {
		t.Fatal(err)
	}
	wave := make([]float64, len(data)/sampleBytes)
	for i := range wave {
		wave[i] = float64(int16(binary.LittleEndian.Uint16(data[sampleBytes*i:]))) / math.MaxInt16
	}
	return wave
}

func peak(wave []float64) float64 { return max(slices.Max(wave), -slices.Min(wave)) }

// hertz counts a wave's rises through 0.
func hertz(wave []float64) float64 {
	rises := 0.0
	for i := range wave[1:] {
		if wave[i] < 0 && wave[i+1] >= 0 {
			rises++
		}
	}
	return rises * Rate / float64(len(wave))
}

func open(t *testing.T, text string) (*sim.Run, *Listener) {
	t.Helper()
	run, err := sim.Open("test.toml", []byte(text), 1)
	if err != nil {
		t.Fatal(err)
	}
	l := &Listener{Mixer: new(Mixer)}
	l.Listen(run, 0, 0, 0)
	return run, l
}

func do(t *testing.T, run *sim.Run, command sim.Command) {
	t.Helper()
	if err := run.Do(command); err != nil {
		t.Fatal(err)
	}
}

// play runs ticks at a speed, and counts the voices that they begin.
func play(run *sim.Run, l *Listener, ticks int, speed float64) (count int) {
	for tick := range ticks {
		run.Step()
		l.Listen(run, 0, time.Duration(float64(tick)/speed*float64(time.Second)), speed)
	}
	return len(slices.DeleteFunc(slices.Clone(l.Mixer.cues), func(c cue) bool { return c.notes == nil }))
}

const room = "[world]\nmap = '''\n.....\n..S..\n.....\n'''\nendless = true\n[[agent]]\nlearner = 'random'\n"

func TestEveryVoiceIsSoftAndBeginsAndEndsAtNothing(t *testing.T) {
	var voiced happen.Set
	for i, v := range voices {
		voiced |= v.on
		var m Mixer
		m.play(0, v.notes)
		wave := take(t, &m, 800*ms)
		if loudest := peak(wave); loudest < 0.03 || loudest > 0.4 || len(m.notes) > 0 {
			t.Errorf("voice %d peaks at %.3f, and %d notes go on", i, loudest, len(m.notes))
		}
		for _, n := range v.notes {
			n.after = 0
			m.play(m.Now(), []note{n})
			alone := take(t, &m, time.Duration(n.length)*ms)
			if edge := max(peak(alone[:8]), peak(alone[len(alone)-8:])); edge > 0.003 {
				t.Errorf("a note of voice %d has an edge of %.4f", i, edge)
			}
		}
	}
	if unvoiced := (happen.CatNeared<<1 - 1) &^ voiced; unvoiced != happen.Curious|happen.Torn {
		t.Errorf("%b have no voice", unvoiced)
	}
}

func TestEverythingAtOnceDoesNotClip(t *testing.T) {
	var m Mixer
	for _, v := range voices {
		m.play(0, v.sung(3, 1))
	}
	m.hold(0, time.Second, []happen.Tone{{Hertz: 250, Loudness: 2}, {Hertz: 500, Loudness: 2}})
	if loudest := peak(take(t, &m, 200*ms)); loudest < 0.8 || loudest > 0.86 {
		t.Errorf("the peak is %.3f", loudest)
	}
}

func TestAToneHasItsPitchAndLoudnessForAsLongAsItSounds(t *testing.T) {
	const level = "[world]\nmap = 'S#T'\nendless = true\nlegend.T = {kind = 'tone', when = 'never', pitch = %d, loudness = %v}\n[[agent]]\nlearner = 'random'\n"
	for _, c := range []struct {
		pitch          int
		loudness, peak float64
	}{{250, 1, 0.09}, {1000, 0.5, 0.045}, {4000, 2, 0.09}} {
		run, l := open(t, fmt.Sprintf(level, c.pitch, c.loudness))
		var wave []float64
		for tick := range 5 {
			if tick == 1 || tick == 4 {
				do(t, run, sim.Work(0, world.Point{X: 2}))
			}
			do(t, run, sim.Override(0, world.Wait))
			run.Step()
			l.Listen(run, 0, l.Mixer.Now(), 1)
			wave = append(wave, take(t, l.Mixer, time.Second)...)
		}
		held := wave[Rate+Rate/10 : 4*Rate]
		if math.Abs(hertz(held)-float64(c.pitch)) > 1 || math.Abs(peak(held)-c.peak) > 0.002 {
			t.Errorf("%+v: got %.1f Hz and a peak of %.3f", c, hertz(held), peak(held))
		}
		if peak(wave[:Rate]) > 0 || peak(wave[Rate:Rate+20]) > c.peak/10 || peak(wave[4*Rate:4*Rate+200]) < c.peak/2 || peak(wave[4*Rate+Rate/5:]) > 0 {
			t.Errorf("%+v: it does not ease in and out with the ticks", c)
		}
	}
}

func TestAToneDiesAwayWhenTheTicksStop(t *testing.T) {
	run, l := open(t, "[world]\nmap = 'S#T'\nendless = true\nlegend.T = {kind = 'tone'}\n[[agent]]\nlearner = 'random'\n")
	play(run, l, 1, 4)
	take(t, l.Mixer, 500*ms)
	sounding := peak(take(t, l.Mixer, 400*ms))
	l.Listen(run, 0, l.Mixer.Now(), 0)
	if after := peak(take(t, l.Mixer, 100*ms)); sounding < 0.08 || after > 0 {
		t.Errorf("it peaks at %.3f, and then at %.3f", sounding, after)
	}
}

func TestAClickSoundsAtOnceAndOnlyOnceAndAgainWhenReplayed(t *testing.T) {
	run, l := open(t, room)
	heard := func() bool {
		l.Listen(run, 0, l.Mixer.Now(), 0)
		return peak(take(t, l.Mixer, 500*ms)) > 0.2
	}
	ticks := func(count int) (clicks int) {
		for range count {
			run.Step()
			if heard() {
				clicks++
			}
		}
		return clicks
	}
	ticks(2)
	do(t, run, sim.Click(0, 1))
	if !heard() || ticks(2) != 0 {
		t.Error("the click did not sound just as it was given")
	}
	run.Seek(0)
	l.Listen(run, 0, l.Mixer.Now(), 0)
	if len(l.Mixer.cues) > 0 {
		t.Error("a rewind made a sound")
	}
	if clicks := ticks(4); clicks != 1 {
		t.Errorf("the replay has %d clicks", clicks)
	}
}

func TestSoundThinsOutAtSpeedAndInACrowd(t *testing.T) {
	count := func(text string, speed float64) int {
		run, l := open(t, text)
		return play(run, l, 120, speed)
	}
	slow, fast, faster, crowd := count(room, 4), count(room, 30), count(room, 60), count(room+"count = 50\n", 4)
	if slow < 100 || fast > slow/3 || fast == 0 || faster > 0 || crowd > 120 {
		t.Errorf("120 ticks have %d sounds, %d when fast, %d when faster and %d in a crowd", slow, fast, faster, crowd)
	}
}

func TestATrackIsTheSameLiveAndOfflineAndLeavesTheRunAlone(t *testing.T) {
	const ticks, speed = 8, 4
	run, offline := open(t, room)
	play(run, offline, ticks, speed)
	twin, live := open(t, room)
	var heard []float64
	for range ticks {
		twin.Step()
		live.Listen(twin, 0, live.Mixer.Now(), speed)
		heard = append(heard, take(t, live.Mixer, time.Second/speed)...)
	}
	if peak(heard) == 0 || !slices.Equal(heard, take(t, offline.Mixer, ticks*time.Second/speed)) {
		t.Error("the tracks differ")
	}
	unheard, _ := open(t, room)
	for range ticks {
		unheard.Step()
	}
	var a, b bytes.Buffer
	if run.Save(&a) != nil || unheard.Save(&b) != nil || !bytes.Equal(a.Bytes(), b.Bytes()) {
		t.Error("listening changed the run")
	}
}
