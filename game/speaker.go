package game

import (
	"github.com/ebitengine/oto/v3"

	"vivarium/game/ui/app"
	"vivarium/game/ui/sound"
)

// speaker plays the app's sound on oto, which is the driver under Ebitengine's audio. That
// package would end the game if the device were missing, or went. Here there is only silence.
type speaker struct {
	tried bool
	// player stops if nothing refers to it.
	player *oto.Player
}

// open waits until the player wants sound, and the host allows it. It never waits for the device.
func (s *speaker) open(a *app.App) {
	if s.tried || a.Muted() || !maySound() {
		return
	}
	s.tried = true
	quietenDriver()
	device, _, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.Rate, ChannelCount: 1, Format: oto.FormatSignedInt16LE, BufferSize: soundBuffer, ApplicationName: "Vivarium",
	})
	if err != nil {
		return
	}
	s.player = device.NewPlayer(a.Sound())
	// The device takes up to a buffer at once, and a shortfall would be a gap.
	s.player.SetBufferSize(int(sound.Bytes(soundBuffer * 3 / 2)))
	s.player.Play()
}
