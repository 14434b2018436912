package places

// mostKinds bounds a tally. When it is full, a newcomer replaces the rarest.
const mostKinds = 64

// tally counts a few kinds of thing, in the order that they came.
type tally[K comparable] []count[K]

type count[K comparable] struct {
	kind  K
	times float64
}

// add counts one more of a kind, and returns how many there are.
func (t *tally[K]) add(kind K) float64 {
	rarest := 0
	for i := range *t {
		c := &(*t)[i]
		if c.kind == kind {
			c.times++
			return c.times
		}
		if c.times < (*t)[rarest].times {
			rarest = i
		}
	}
	if len(*t) == mostKinds {
		(*t)[rarest] = count[K]{kind, 1}
	} else {
		*t = append(*t, count[K]{kind, 1})
	}
	return 1
}

func (t tally[K]) of(kind K) float64 {
	for _, c := range t {
		if c.kind == kind {
			return c.times
		}
	}
	return 0
}

func (t tally[K]) total() (sum float64) {
	for _, c := range t {
		sum += c.times
	}
	return sum
}

func (t tally[K]) commonest() K {
	var most count[K]
	for _, c := range t {
		if c.times > most.times {
			most = c
		}
	}
	return most.kind
}

// rate counts some mishaps, and then the chances that they had.
type rate [2]float64

func (r *rate) add(mishap bool) {
	r[1]++
	if mishap {
		r[0]++
	}
}

// share is how often they happen, given how often she expected them to. It is
// bounded, or mishaps would come to explain everything.
func (r rate) share(expected float64) float64 {
	const stubbornness, most = 30, 0.2
	return min((r[0]+float64(stubbornness*expected))/(r[1]+stubbornness), most)
}
