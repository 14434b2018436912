package rooms

import "vivarium/world"

// Trapped reports whether a wrong door has led her to a dead end.
func Trapped(_ world.World, body *world.Body) bool { return body.At.Y > 0.5 }
