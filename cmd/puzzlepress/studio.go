package main

import (
	"fmt"
	"net"
	"os/exec"
	"runtime"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/studio"
)

// usualPort is fixed because a browser keeps the work under the address.
const usualPort = 7464

func (p *program) studioCommand() *cli.Command {
	port, noOpen := usualPort, false
	return &cli.Command{
		Name:  "studio",
		Usage: "draw, play and print in your browser",
		Description: describe(`Prints its address, opens it in your browser, and runs until Ctrl-C. Only this computer can reach it.
The browser keeps your work under the address, so another port starts empty.`, "studio", "studio --port 8080 --no-open"),
		Flags: []cli.Flag{
			numberFlag("port", fmt.Sprintf("listen on port `N`, or on any free one for 0 (default: %d)", usualPort), &port, 0, 65535),
			switchFlag("no-open", "do not open a browser", &noOpen),
		},
		Before: noOperands,
		Action: func(*cli.Context) error {
			listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
			if err != nil {
				return fmt.Errorf("port %d is in use, or not allowed. If the studio is already running, open http://127.0.0.1:%[1]d/; if not, choose another with --port", port)
			}
			address := fmt.Sprintf("http://%s/", listener.Addr())
			fmt.Fprintln(p.stdout, address)
			p.note("The studio runs until you press Ctrl-C.")
			if !noOpen {
				go p.openBrowser(address)
			}
			return studio.NewServer().Serve(listener)
		},
	}
}

func (p *program) openBrowser(address string) {
	opener := exec.Command("xdg-open", address)
	switch runtime.GOOS {
	case "darwin":
		opener = exec.Command("open", address)
	case "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", address)
	}
	if opener.Run() != nil {
		p.note("No browser could be opened: go to that address yourself.")
	}
}
