package base

import "testing"

func TestNewcomersTakeEmptySeatsAndThenUnwantedOnes(t *testing.T) {
	var row Seats
	want := func(key, seat int) {
		t.Helper()
		if got, ok := row.Find(key); !ok || got != seat {
			t.Errorf("%d has seat %d (%t), want %d", key, got, ok, seat)
		}
	}
	row.Begin(3)
	row.Seat(10, 1)
	row.Seat(11, 1)
	want(10, 2)
	want(11, 1)

	row.Begin(3)
	row.Keep(10)
	row.Seat(12, 1)
	want(12, 0)
	row.Seat(13, 1)
	want(13, 1)
	want(10, 2)
	if row.Seat(14, 0) || row.Keep(11) {
		t.Error("a full row seated another")
	}
}
