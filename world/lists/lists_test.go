package lists_test

import (
	"slices"
	"strconv"
	"testing"

	"vivarium/world/lists"
)

func isOdd(number int) bool { return number%2 == 1 }

func TestResultsKeepTheOrderAndLeaveTheListAlone(t *testing.T) {
	numbers := []int{4, 3, 4, 1, 3}
	if got := lists.Make(3, strconv.Itoa); !slices.Equal(got, []string{"0", "1", "2"}) {
		t.Errorf("Make gave %q", got)
	}
	if got := lists.Map(numbers, isOdd); !slices.Equal(got, []bool{false, true, false, true, true}) {
		t.Errorf("Map gave %v", got)
	}
	if got := lists.Filter(numbers, isOdd); !slices.Equal(got, []int{3, 1, 3}) {
		t.Errorf("Filter gave %v", got)
	}
	if got := lists.Count(numbers, isOdd); got != 3 {
		t.Errorf("Count gave %d", got)
	}
	if got, found := lists.Find(numbers[2:], isOdd); got != 1 || !found {
		t.Errorf("Find gave %d, %v", got, found)
	}
	if got := lists.Unique(numbers); !slices.Equal(got, []int{4, 3, 1}) {
		t.Errorf("Unique gave %v", got)
	}
	if !slices.Equal(numbers, []int{4, 3, 4, 1, 3}) {
		t.Errorf("the list became %v", numbers)
	}
}

func TestAnEmptyResultIsNil(t *testing.T) {
	if lists.Map([]int{}, isOdd) != nil || lists.Filter([]int{2}, isOdd) != nil || lists.Unique([]int{}) != nil {
		t.Error("an empty result is not nil")
	}
	if got, found := lists.Find([]int{2}, isOdd); got != 0 || found {
		t.Errorf("Find gave %d, %v", got, found)
	}
}
