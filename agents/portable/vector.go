package portable

// Dot is the sum of the products of a and b, which must be at least as long.
func Dot(a, b []float64) float64 {
	b = b[:len(a)]
	sum := 0.0
	for i, value := range a {
		sum += float64(value * b[i])
	}
	return sum
}

// AddScaled adds scale times from to to, which must be at least as long.
func AddScaled(to, from []float64, scale float64) {
	to = to[:len(from)]
	for i, value := range from {
		to[i] += float64(value * scale)
	}
}
