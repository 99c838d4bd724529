package terminal

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes asks the console to act on escape codes, and reports whether it will. Those before Windows 10 refuse.
func enableEscapes(f *os.File) bool {
	console := windows.Handle(f.Fd())
	var mode uint32
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
