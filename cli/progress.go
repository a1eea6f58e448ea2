package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"

	"github.com/denizen-sim/denizen"
)

// messages is standard error. While a bar is showing, lines go above it.
type messages struct {
	mu sync.Mutex
	to io.Writer
}

func (m *messages) Write(text []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.to.Write(text)
}

func (m *messages) printf(format string, args ...any) {
	_, _ = io.WriteString(m, printable(fmt.Sprintf(format, args...))) // there is nowhere else to say so
}

func (m *messages) divert(to io.Writer) (before io.Writer) {
	m.mu.Lock()
	defer m.mu.Unlock()
	before, m.to = m.to, to
	return before
}

// followed is a run or an experiment.
type followed interface {
	Name() string
	Progress() (denizen.Progress, bool)
}

// follow shows a run's progress until finish is called: a bar on a terminal, and
// otherwise a line every few seconds.
func (m *messages) follow(ctx context.Context, run followed) (finish func()) {
	const steps = 1000
	var last denizen.Progress
	period, clean := 3*time.Second, func() {}
	show := func(p denizen.Progress) {
		if p.Tick != last.Tick || p.Done != last.Done || p.Waiting != last.Waiting {
			m.printf("%s: %s\n", run.Name(), status(p))
		}
		last = p
	}
	if file, ok := m.to.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		bars := mpb.New(mpb.WithOutput(file), mpb.WithWidth(20))
		bar := bars.New(steps, mpb.BarStyle().Lbound("").Filler("█").Tip("█").Padding("░").Rbound(""),
			mpb.AppendDecorators(decor.Any(func(decor.Statistics) string {
				if p, running := run.Progress(); running {
					return status(p)
				}
				return ""
			})))
		m.divert(bars)
		period, show = 100*time.Millisecond, func(p denizen.Progress) { bar.SetCurrent(int64(share(p) * (steps - 1))) }
		clean = func() {
			m.divert(file)
			bar.Abort(true)
			bars.Wait()
		}
	}
	done := make(chan struct{})
	var wg sync.WaitGroup
	wg.Go(func() {
		ticker, interrupted := time.NewTicker(period), ctx.Done()
		defer ticker.Stop()
		for {
			select {
			case <-done:
				return
			case <-interrupted:
				interrupted = nil
				m.printf("Pausing once the calls in flight are stored. Ctrl-C again quits at once.\n")
			case <-ticker.C:
				if p, running := run.Progress(); running {
					show(p)
				}
			}
		}
	})
	return func() {
		close(done)
		wg.Wait()
		clean()
	}
}

// share is how much of the work is done; with no planned end, of this tick's.
func share(p denizen.Progress) float64 {
	inTick := float64(p.Done) / float64(max(p.Jobs, 1))
	if p.Planned == denizen.Forever {
		return inTick
	}
	return min((float64(p.Tick-p.From)+inTick)/float64(max(p.Planned-p.From, 1)), 1)
}

func status(p denizen.Progress) string {
	text := "tick " + progressOf(p.Tick, p.Planned)
	if p.ModelCalls > 0 {
		text += " · " + plural(p.ModelCalls, "call") + " · " + count(p.Tokens.Input+p.Tokens.Output) + " tokens"
		if p.CostUSD != nil && *p.CostUSD > 0 {
			text += " · " + cost(p.CostUSD)
		}
	}
	switch done := share(p); {
	case p.Waiting == denizen.WaitingForWorker:
		return text + " · " + p.Waiting
	case p.Waiting != "":
		return text + " · waiting for the provider"
	case done > 0 && p.Planned != denizen.Forever:
		return text + " · " + roughly(time.Duration(float64(p.Elapsed)*(1-done)/done)) + " left"
	}
	return text
}
