package tiles

import (
	"strings"

	"vivarium/sprites"
	"vivarium/world/tiles"
)

// looks has every part's look, in the order of the palette. The digit keys choose the first ten.
var looks = []look{
	{
		kind: tiles.Wall, label: "Wall", colour: sprites.WallTop, layer: masonry,
		art: func(*tiles.Tile) sprites.Sprite {
			return sprites.Sprite{Kind: sprites.Wall, Variant: sprites.OpenNorth | sprites.OpenEast | sprites.OpenSouth | sprites.OpenWest}
		},
	},
	{kind: tiles.Floor, label: "Floor", colour: sprites.Floor, layer: paving},
	{kind: tiles.Start, label: "Start", art: still(sprites.Start), colour: sprites.AccentSoft, prominent: true},
	{kind: tiles.Goal, label: "Goal", art: cheese, colour: sprites.Gold, prominent: true, motion: cheeseMotion, detail: drawOdds},
	{kind: tiles.Trap, label: "Trap", art: still(sprites.Trap), colour: sprites.Bad},
	{
		kind: tiles.Key, label: "Key", hint: "She keeps it for the rest of the trial. It opens the doors of its colour.",
		art: tinted(sprites.Key), motion: fadeOnceUsed,
		stock: keys, named: true, opens: tiles.Door,
	},
	{
		kind: tiles.Door, label: "Door",
		art: gate, size: 1,
		motion: func(f *figure) { f.turnOn(f.tile.Open(f.facts)) },
		stock:  doors, question: "Opens with",
	},
	{
		kind: tiles.Switch, label: "Switch",
		art:    tinted(sprites.Switch),
		motion: func(f *figure) { f.turnOn(f.tile.Used(f.facts)) },
		stock:  only(tiles.Entry{Name: "purple switch"}), named: true, opens: tiles.Door,
	},
	{
		kind: tiles.OneWay, label: "One-way",
		art: pointing(sprites.OneWay), size: 1, stock: eachWay,
	},
	{
		kind: tiles.Slippery, label: "Ice", hint: "Half of her moves from it slip.",
		art: still(sprites.Ice), colour: sprites.AccentSoft, layer: paving,
	},
	{
		kind: tiles.Sign, label: "Sign", hint: "Each trial draws the face that it shows. Add a Sign goal for each face.",
		art: still(sprites.Sign), size: 1, detail: drawShownFace,
		motion: func(f *figure) { f.sprite.Tint = sprites.Series(f.tile.Face(f.facts)) },
		stock:  only(tiles.Entry{Shows: []string{"left", "right"}}),
		name:   func(entry tiles.Entry) string { return strings.Join(entry.Shows, ", ") },
	},
	{
		kind: tiles.Goal, tied: true, label: "Sign goal", hint: "It pays when the sign shows its face, and is otherwise a trap.",
		art: cheese, colour: sprites.Gold, prominent: true, motion: cheeseMotion, detail: drawOdds,
		stock: signGoals, question: "Pays for",
	},
	{kind: tiles.Food, label: "Food", tray: thingsTray, art: still(sprites.Food), colour: sprites.Gold, prominent: true, motion: goalMotion, detail: drawOdds},
	{kind: tiles.Water, label: "Water", tray: thingsTray, art: still(sprites.Drink), colour: sprites.Gold, prominent: true, motion: goalMotion, detail: drawOdds},
	{kind: tiles.Crumb, label: "Crumb", tray: thingsTray, art: cheese, colour: sprites.Gold, size: usualSize / 2, iconSize: 0.6, motion: fadeOnceUsed},
	{
		kind: tiles.Mark, label: "Mark", tray: thingsTray,
		art: emblem, stock: marks, job: func(entry tiles.Entry) string { return entry.Symbol },
	},
	{kind: tiles.Block, label: "Block", tray: thingsTray, art: still(sprites.Block), colour: sprites.Floor, motion: leaveHome, under: (*painter).drawBlock},
	{kind: tiles.Plate, label: "Plate", tray: apparatusTray, named: true, art: tinted(sprites.Plate), size: 1, motion: onWhileItHolds, opens: tiles.Door},
	{
		kind: tiles.Item, label: "Item", tray: thingsTray, art: item, colour: sprites.Floor, motion: leaveHome,
		under: (*painter).drawItem, named: true,
	},
	{
		kind: tiles.Nest, label: "Nest", tray: thingsTray,
		art: still(sprites.Nest), size: 1, colour: sprites.Wood, prominent: true, motion: onWhileItHolds, over: (*painter).drawNestsWish,
		stock: func(s shelf) (stock []variant) {
			for _, item := range s.variantsOf(tiles.Item) {
				stock = append(stock, variant{tiles.Entry{Name: item.FactName() + " nest", Wants: []string{item.FactName()}}, []tiles.Entry{item.Entry}})
			}
			return stock
		},
		job: func(entry tiles.Entry) string { return strings.Join(entry.Wants, ", ") },
	},
	{kind: tiles.Lever, label: "Lever", tray: apparatusTray, named: true, art: tinted(sprites.Lever), size: 1, motion: leverMotion},
	{kind: tiles.Feeder, label: "Feeder", tray: apparatusTray, named: true, art: tinted(sprites.Feeder), motion: leaveHome, under: (*painter).drawFeeder},
	{kind: tiles.Lamp, label: "Lamp", tray: apparatusTray, named: true, art: bulb, size: 1, motion: beaconMotion, under: spreading(light), stock: beacons},
	{kind: tiles.Tone, label: "Tone", tray: apparatusTray, named: true, art: loudspeaker, size: 1, motion: beaconMotion, under: spreading(sound), stock: beacons},
	{kind: tiles.Timer, label: "Timer", tray: apparatusTray, named: true, art: tinted(sprites.Timer), size: 1, motion: timerMotion, stock: another(tiles.Entry{After: []int{50}, Lasts: 50})},
	{kind: tiles.Shock, label: "Shock", tray: apparatusTray, named: true, art: costlyFloor, size: 1, colour: sprites.Bad, motion: costlyFloorMotion, stock: another(tiles.Entry{}, tiles.Tone, tiles.Timer)},
	{kind: tiles.Cat, label: "Cat", tray: thingsTray, art: still(sprites.Cat), iconSize: 1.15, colour: sprites.Floor, motion: leaveHome, over: (*painter).drawCat, named: true},
	{kind: tiles.Wind, label: "Wind", tray: thingsTray, art: gusts, size: 1, colour: sprites.AccentSoft, layer: paving, stock: eachWay},
	{kind: tiles.Conveyor, label: "Conveyor", tray: apparatusTray, art: pointing(sprites.Conveyor), size: 1, motion: beltMotion, stock: eachWay},
	{
		kind: tiles.Teleporter, label: "Teleporter", hint: "Paint two of one colour. Each sends her, or a block, to the next.", tray: thingsTray,
		art: tinted(sprites.Teleporter), colour: sprites.Violet, prominent: true, size: 1, motion: whirl, stock: teleporters, named: true,
	},
}
