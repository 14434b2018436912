package world

import (
	"fmt"

	"vivarium/world/lists"
)

// Zone is a named part of a world, for measures. No creature senses it. It is
// all that lies within Radius of the rectangle whose corners are From and To.
type Zone struct {
	Name   string  `key:"name" required:"true" gives:"zones" help:"Zones of one name make one zone"`
	From   Point   `key:"from" required:"true" help:"One corner"`
	To     *Point  `key:"to" blank:"the same" help:"The opposite corner"`
	Radius float64 `key:"radius" limits:"0,1e6" help:"It also takes in all that is so near"`
}

// Corners are the top left and bottom right of its rectangle.
func (z *Zone) Corners() (least, most Point) {
	to := z.From
	if z.To != nil {
		to = *z.To
	}
	return Point{min(z.From.X, to.X), min(z.From.Y, to.Y)}, Point{max(z.From.X, to.X), max(z.From.Y, to.Y)}
}

// Holds reports whether a place is in the zone, whose edge is part of it.
func (z *Zone) Holds(at Point) bool {
	least, most := z.Corners()
	return at.Distance(Point{min(max(at.X, least.X), most.X), min(max(at.Y, least.Y), most.Y)}) <= z.Radius
}

// Zones is a level's list of zones. Those of one name make one zone.
type Zones []Zone

// Names lists each name once.
func (zs Zones) Names() []string {
	return lists.Unique(lists.Map(zs, func(zone Zone) string { return zone.Name }))
}

// Holds reports whether a place is in the zone of a name.
func (zs Zones) Holds(name string, at Point) bool {
	for i := range zs {
		if zs[i].Name == name && zs[i].Holds(at) {
			return true
		}
	}
	return false
}

// Check finds the first zone that lies wholly outside a world of some size.
func (zs Zones) Check(size Point) error {
	for i := range zs {
		if least, most := zs[i].Corners(); least.X > size.X || least.Y > size.Y || most.X < 0 || most.Y < 0 {
			return Faultf(fmt.Sprintf("zone.%d.from", i+1), "outside the world, whose size is %v", size)
		}
	}
	return nil
}
