package portable

import (
	"math"
	"testing"
)

func TestLogAndExpAgreeWithPackageMath(t *testing.T) {
	for x := -690.0; x < 690; x += 0.377 {
		power := math.Exp(x)
		if got := Exp(x); math.Abs(got/power-1) > 1e-12 {
			t.Errorf("Exp(%v) = %v, want %v", x, got, power)
		}
		if got, want := Log(power), math.Log(power); math.Abs(got-want) > 1e-14*max(1, math.Abs(want)) {
			t.Errorf("Log(%v) = %v, want %v", power, got, want)
		}
	}
}

func TestExpStaysFiniteAndPositive(t *testing.T) {
	if high, low := Exp(1e9), Exp(-1e9); math.IsInf(high, 0) || low <= 0 || low > 1e-300 {
		t.Errorf("got %v and %v", high, low)
	}
}

func TestIdentitiesAreExact(t *testing.T) {
	if Exp(0) != 1 || Log(1) != 0 {
		t.Errorf("got Exp(0) = %v and Log(1) = %v", Exp(0), Log(1))
	}
}
