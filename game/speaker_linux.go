package game

import "github.com/ebitengine/purego"

// quietenDriver keeps ALSA from filling the terminal with complaints where there is no sound card.
func quietenDriver() {
	library, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY)
	if err != nil {
		return
	}
	var setHandler func(handler uintptr) int32
	purego.RegisterLibFunc(&setHandler, library, "snd_lib_error_set_handler")
	setHandler(purego.NewCallback(func() {}))
}
