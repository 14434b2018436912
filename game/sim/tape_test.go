package sim

import (
	"bytes"
	"testing"

	"vivarium/world"
)

func TestATapeKeepsEveryResponseInLittleMemory(t *testing.T) {
	const count = 33<<20 + 5
	response := func(i int) byte { return byte(i * i / 7 % 4) }
	var whole tape
	for i := range count {
		whole.add(response(i))
	}
	if size := len(bytes.Join(whole.blocks, nil)); size > count/3 {
		t.Errorf("%d responses take %d bytes", count, size)
	}
	branch := whole.share()
	branch.cut(blockSize + 9)
	if !whole.hasPrefix(branch) || branch.hasPrefix(whole) {
		t.Error("a tape that is cut is not a beginning of the whole")
	}
	branch.add(9)
	if whole.hasPrefix(branch) {
		t.Error("a branch is taken for a beginning")
	}
	for _, i := range []int{0, blockSize - 1, blockSize + 9, 32 << 20, count - 1} {
		if got, recorded := whole.at(i); !recorded || got != response(i) {
			t.Errorf("response %d is %d, %v", i, got, recorded)
		}
	}
}

func TestARunRecordsPastABlockAndPastWhatAnOlderReleaseDropped(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	run, err := Open("a.toml", []byte("[world]\nmap = 'S....G'\n[[agent]]\nlearner = 'random'\ncount = 100"), 1)
	check(err)
	run.Step()
	run.line.responses = tape{tail: run.line.responses.tail[:40], gap: gap{40, 60}}
	for tick := range blockSize/100 + 2 {
		check(run.Choose(0, world.East))
		run.Step()
		if tick == 0 {
			check(run.Do(GiveUp(0)))
		}
	}
	var file bytes.Buffer
	check(run.Save(&file))
	saved, err := Load("a.run", file.Bytes())
	check(err)
	check(saved.Replay(t.Context(), nil))
	if len(saved.line.responses.blocks) != 1 || !saved.Continues(run) {
		t.Error("the saved run lacks some responses")
	}
}
