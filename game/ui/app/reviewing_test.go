package app

import (
	"bytes"
	"testing"
	"time"

	"vivarium/game/sim"
	"vivarium/game/ui/app/importing"
	"vivarium/game/ui/input"
)

const (
	onesAndZeros = "1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n"
	unnamedWalls = `<map orientation="orthogonal" width="5" height="3" tilewidth="8" tileheight="8">
<layer name="Hedges"><data encoding="csv">1,0,1,1,1,1,0,0,0,1,1,1,1,0,1</data></layer></map>`
)

func TestAMapShowsWhatWasAssumedAndAClickSaysOtherwise(t *testing.T) {
	d := drive(t, maze)
	d.drop("grid.csv", []byte(onesAndZeros))
	want(t, "a plain map is held up", d.dialog != nil, false)
	d.wantNotice(reviewHint)
	d.click("More", reviewLabel, "Start", "[3,2]")
	d.tap('E', input.Right)
	want(t, "a stray key drops the choice", d.dialog == nil, false)
	d.click(importing.PlayLabel)
	d.wantMap("#G###", "#...#", "###S#")
	want(t, "levels in the playlist", len(d.playlist.entries), 2)

	d.act(input.Step)
	taught := d.Run()
	d.click("More", reviewLabel, "Goal", importing.PlaceLabel)
	d.click("The map as read")
	d.tap(input.Enter)
	d.wantMap("#.###", "#.G.#", "###S#")
	d.act(input.PreviousLevel)
	want(t, "the run that had begun is still there", d.Run(), taught)

	d.click("More", reviewLabel, `Symbol "0"`, "wall")
	d.tap(input.Escape)
	want(t, "the run after Esc", d.Run(), taught)
	d.act(input.StartOver)
	want(t, "Start over asks again", d.dialog != nil, false)
}

func TestAGuessIsShownOnceAndStopsNobody(t *testing.T) {
	d := drive(t, maze)
	d.drop("hedges.csv", []byte("X,2,X\nX,,X\nX,3,X\n"))
	want(t, "the guesses are shown", d.dialog != nil, true)
	d.tap(input.Space)
	d.wantMap("#S#", "#.#", "#G#")
	want(t, "Space has paused it", d.play.pacer.Paused(), false)
	d.act(input.PreviousLevel, input.NextLevel)
	want(t, "they are shown again", d.dialog != nil, false)
	d.drop("shut.csv", []byte("1,0,1\n1,1,1\n1,0,1\n"))
	want(t, "a plain map with no way is shown", d.dialog != nil, true)
}

func TestAMapThatNamesNoWallOpensOnceOneIsChosen(t *testing.T) {
	d := drive(t)
	writeFile(t, "garden.tmx", unnamedWalls)
	d.showPicker()
	d.until("the folder is read", func() bool { return len(d.picker.unread) == 0 })
	for _, open := range []func(){func() { d.picker.open(d.picker.folder[0]) }, func() { d.drop("other.tmx", []byte(unnamedWalls)) }} {
		before := d.Run()
		open()
		d.tap(input.Enter)
		want(t, "the run with no wall named", d.Run(), before)
		d.click(`Layer "Hedges"`, "wall", importing.PlayLabel)
		d.wantMap("#S###", "#...#", "###G#")
		want(t, "the dialog stays", d.dialog != nil, false)
	}
}

func TestARunOfAMapContinuesItsOwnSave(t *testing.T) {
	run := must(sim.Open("grid.csv", []byte(onesAndZeros), 1))
	run.Step()
	var saved bytes.Buffer
	want(t, "saving", run.Save(&saved), nil)
	want(t, "continues", run.Continues(must(sim.Load("grid.run", saved.Bytes()))), true)
}

func TestAMapReloadsAsItWasChosenToBeRead(t *testing.T) {
	d := openFile(t, "grid.csv", onesAndZeros)
	d.click("More", reviewLabel, "Start", "[3,2]", importing.PlayLabel)
	d.play.pacer.Pause()
	writeFile(t, "grid.csv", onesAndZeros+"1,1,1,0,1\n")
	d.eventually("the file is reloaded", func() bool { return d.Run().Level().World.Size().Y == 4 })
	d.wantMap("#.###", "#...#", "###S#", "###G#")
}

func TestGoOnKeepsAMapAsItWasChosenToBeRead(t *testing.T) {
	d := openFile(t, "grid.csv", onesAndZeros)
	d.click("More", reviewLabel, "Start", "[3,2]", importing.PlayLabel)
	d.play.pacer.Pause()
	d.tap(input.Up)
	d = d.goneOn()
	d.wait(time.Second)
	d.wantMap("#G###", "#...#", "###S#")
}
