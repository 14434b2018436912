package alert

import (
	"strings"
	"unsafe"

	"golang.org/x/sys/windows"
)

func outputIsUnread() bool {
	for _, stream := range []windows.Handle{windows.Stdout, windows.Stderr} {
		if kind, _ := windows.GetFileType(stream); kind == windows.FILE_TYPE_PIPE || kind == windows.FILE_TYPE_DISK {
			return false
		}
	}
	// A console that no shell shares was made for a double click, and closes with the program.
	var process uint32
	sharers, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&process)), 1)
	return uint32(sharers) <= 1
}

func showDialog(text string) {
	message := windows.StringToUTF16Ptr(strings.ReplaceAll(text, "\x00", ""))
	_, _ = windows.MessageBox(0, message, windows.StringToUTF16Ptr(title), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
