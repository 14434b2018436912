package base

import "math"

// Seats are evenly spaced places in a row, which things keep while others come
// and go. The zero value has none.
type Seats struct {
	seats []seat
	frame int
}

type seat struct {
	key int
	// wanted is the last frame that asked for its holder, or 0 if it is empty.
	wanted int
}

// Begin starts a frame with so many seats.
func (r *Seats) Begin(seats int) {
	r.frame++
	for len(r.seats) < seats {
		r.seats = append(r.seats, seat{})
	}
	r.seats = r.seats[:max(seats, 0)]
}

// Len is the number of seats.
func (r *Seats) Len() int { return len(r.seats) }

// Find is the seat that a key holds, or last held if nobody has taken it since.
func (r *Seats) Find(key int) (index int, ok bool) {
	for i, s := range r.seats {
		if s.wanted > 0 && s.key == key {
			return i, true
		}
	}
	return 0, false
}

// Share is how far along the row a key sits, from 0 to 1.
func (r *Seats) Share(key int) (share float64, ok bool) {
	index, ok := r.Find(key)
	return r.middle(index), ok
}

func (r *Seats) middle(index int) float64 {
	return (float64(index) + 0.5) / float64(max(len(r.seats), 1))
}

// Keep reserves a key's seat for this frame, and reports whether it has one.
// Keep all who stay before seating any newcomer.
func (r *Seats) Keep(key int) bool {
	index, ok := r.Find(key)
	if ok {
		r.seats[index].wanted = r.frame
	}
	return ok
}

// Seat gives a newcomer the seat nearest to a share of the row: an empty one if
// there is any, or else one that this frame does not want. It reports whether
// the key now has a seat.
func (r *Seats) Seat(key int, near float64) bool {
	if r.Keep(key) {
		return true
	}
	best, least := -1, math.Inf(1)
	for i, s := range r.seats {
		cost := math.Abs(r.middle(i) - near)
		if s.wanted > 0 {
			cost += 2
		}
		if s.wanted != r.frame && cost < least {
			best, least = i, cost
		}
	}
	if best >= 0 {
		r.seats[best] = seat{key, r.frame}
	}
	return best >= 0
}
