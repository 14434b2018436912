// Package sound makes a run audible, with voices that are made in code.
//
// A [Listener] follows a run and gives sounds to a [Mixer], from which a speaker reads as
// they come. For a sound track, listen to the whole film first, and then read [Bytes] of its length.
package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"time"

	"vivarium/game/ui/happen"
)

// Rate is the samples in a second. There is one channel, and a sample is a signed
// little-endian number of 16 bits.
const Rate = 44100

const sampleBytes = 2

// Bytes is the size of a length of sound.
func Bytes(length time.Duration) int64 { return sampleBytes * samples(length) }

func samples(length time.Duration) int64 { return int64(math.Round(length.Seconds() * Rate)) }

// Mixer is an endless stream of sound, which begins at time 0. The zero value is
// silent and ready, and goroutines may share it.
type Mixer struct {
	lock sync.Mutex
	// read counts the samples that have been read.
	read int64
	// cues are in the order of their times.
	cues   []cue
	notes  []playing
	drones []drone
}

// cue is what begins at a sample: some notes, or else some tones in place of all others, until an end.
type cue struct {
	at, end int64
	notes   []note
	tones   []happen.Tone
}

// Now is the time of the next sample to be read.
func (m *Mixer) Now() time.Duration {
	m.lock.Lock()
	defer m.lock.Unlock()
	return time.Duration(float64(m.read) / Rate * float64(time.Second))
}

// play begins some notes at a time.
func (m *Mixer) play(at time.Duration, notes []note) { m.add(cue{at: samples(at), notes: notes}) }

// hold has some tones sound, and no others, from a time until the next hold or for a length.
func (m *Mixer) hold(at, length time.Duration, tones []happen.Tone) {
	m.add(cue{at: samples(at), end: samples(at + length), tones: tones})
}

func (m *Mixer) add(c cue) {
	m.lock.Lock()
	defer m.lock.Unlock()
	place := len(m.cues)
	for place > 0 && m.cues[place-1].at > c.at {
		place--
	}
	if place > 0 && m.cues[place-1].at == c.at && m.cues[place-1].notes == nil && c.notes == nil {
		// So holds do not pile up in a mixer that no one reads.
		m.cues[place-1] = c
		return
	}
	m.cues = slices.Insert(m.cues, place, c)
}

// Hush drops the sounds that have yet to begin, and lets go of the tones.
func (m *Mixer) Hush() {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.cues = nil
	m.begin(cue{})
}

// Read gives a few milliseconds at a time, so that a speaker holds no more than it must. It never fails.
func (m *Mixer) Read(p []byte) (n int, err error) {
	m.lock.Lock()
	defer m.lock.Unlock()
	for len(m.cues) > 0 && m.cues[0].at <= m.read {
		m.begin(m.cues[0])
		m.cues = m.cues[1:]
	}
	var room [256]float64
	block := room[:min(len(room), len(p)/sampleBytes)]
	if len(m.cues) > 0 {
		block = block[:min(int64(len(block)), m.cues[0].at-m.read)]
	}
	m.mix(block)
	for i, sample := range block {
		binary.LittleEndian.PutUint16(p[sampleBytes*i:], uint16(int16(math.Round(limited(sample)*math.MaxInt16))))
	}
	return sampleBytes * len(block), nil
}

func (m *Mixer) begin(c cue) {
	const perMillisecond = Rate / 1000.0
	for _, n := range c.notes {
		start := m.read + int64(n.after*perMillisecond)
		m.notes = append(m.notes, playing{note: n, start: start, end: start + int64(n.length*perMillisecond), noise: uint32(start)})
	}
	if c.notes != nil {
		return
	}
	for i := range m.drones {
		m.drones[i].aim = 0
	}
	for _, tone := range c.tones {
		i := slices.IndexFunc(m.drones, func(d drone) bool { return d.hertz == tone.Hertz && d.whistle == tone.Whistle })
		if i < 0 {
			i, m.drones = len(m.drones), append(m.drones, drone{hertz: tone.Hertz, whistle: tone.Whistle})
		}
		m.drones[i].aim, m.drones[i].end = levelOf(tone), c.end
	}
}

func (m *Mixer) mix(block []float64) {
	for i := range m.notes {
		m.notes[i].addTo(block, m.read)
	}
	for i := range m.drones {
		m.drones[i].addTo(block, m.read)
	}
	m.read += int64(len(block))
	m.notes = slices.DeleteFunc(m.notes, func(p playing) bool { return p.end <= m.read })
	m.drones = slices.DeleteFunc(m.drones, func(d drone) bool { return d.over() })
}

// limited leaves a usual sample as it is, and bends a loud one so that no sum of sounds clips.
func limited(sample float64) float64 {
	const knee, headroom = 0.5, 0.35
	if over := math.Abs(sample) - knee; over > 0 {
		return math.Copysign(knee+headroom*math.Tanh(over/headroom), sample)
	}
	return sample
}
