package main

import (
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
)

// progress is a bar on standard error.
type progress struct {
	label  string
	screen *mpb.Progress
	bar    *mpb.Bar
}

// showProgress shows how far the work under label has come; a total of 0 is
// unknown. It does nothing unless a person is watching who has no results
// scrolling by to watch instead.
func (p *program) showProgress(label string, done, total int) {
	if p.progress != nil && p.progress.label != label {
		p.stopProgress()
	}
	if p.progress == nil {
		if total == 1 || !p.watched || p.stdoutIsData && p.stdoutWatched {
			return
		}
		counter := decor.CountersNoUnit("%d of %d")
		if total == 0 {
			counter = decor.CurrentNoUnit("%d")
		}
		screen := mpb.New(mpb.WithOutput(p.stderr), mpb.WithWidth(40))
		// A total set afterwards keeps the bar, and so its screen, open until it is stopped.
		bar := screen.AddBar(0, mpb.PrependDecorators(decor.Name(label+" "), counter))
		bar.SetTotal(int64(total), false)
		p.progress = &progress{label: label, screen: screen, bar: bar}
	}
	p.progress.bar.SetCurrent(int64(done))
}

func (p *program) stopProgress() {
	if p.progress != nil {
		p.progress.bar.Abort(true)
		p.progress.screen.Wait()
		p.progress = nil
	}
}
