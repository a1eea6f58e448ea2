package denizen

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// fingerprint covers the first replicate's start, so that an experiment goes on
// only with the files, the rules and the prompts that it began with.
func fingerprint(f founded) func(rulesVersion int) string {
	parts := []string{toJSON(f.World), toJSON(f.inputs), f.state.Hash()}
	if len(f.options.Tiers) > 0 {
		parts = append(parts, f.engine.Minds.SamplePrompt(f.state.View()))
	}
	return func(rulesVersion int) string {
		return strconv.FormatUint(uint64(sim.NewPurpose(strconv.Itoa(rulesVersion)+"\n"+strings.Join(parts, "\n"))), 16)
	}
}

// fileStamp changes if a file that replicates are made from does.
func (d *design) fileStamp() (stamp string) {
	for _, path := range slices.Concat([]string{d.Spec.World, d.Spec.Population}, d.Spec.Data, d.Spec.Scenarios) {
		if file, err := os.Stat(path); err == nil && !file.IsDir() {
			stamp += fmt.Sprintln(file.Size(), file.ModTime())
		}
	}
	return stamp
}

var errChanged = errors.New("its world, people, scenarios or prompts are not those that it began with; put them back, or if an upgrade changed them start a new experiment")

func (s *sitting) sameFiles() error {
	if s.design.fileStamp() != s.stamp {
		return &trialPaused{errChanged.Error()}
	}
	return nil
}

// checkUnchanged refuses to add replicates that would not be like those already lived.
func (e *Experiment) checkUnchanged(ctx context.Context) error {
	f, err := e.workspace.found(e.design.baseline(mainVariant, 0))
	if err != nil {
		return err
	}
	under := fingerprint(f)
	if under(world.RulesVersion) == e.design.Fingerprint {
		return nil
	}
	for version := 1; version < world.RulesVersion; version++ {
		if under(version) == e.design.Fingerprint {
			return e.retrace(ctx, version)
		}
	}
	return badInputf("experiment %s: %w", e.name, errChanged)
}

// retrace replays the first replicate, since a new version of the rules leaves most worlds as they were.
func (e *Experiment) retrace(ctx context.Context, version int) error {
	for arm := range e.design.Arms {
		run, err := e.workspace.Find(ctx, e.design.runName(e.name, store.Trial{Arm: arm}))
		if errors.Is(err, ErrInput) {
			continue // it was never begun
		} else if err == nil {
			_, err = run.replay(ctx, e.design.checkMeasured)
		}
		if errors.Is(err, ErrDiverged) {
			return badInputf("experiment %s began under version %d of the rules, and this Denizen's give it other results; what it has found can still be read, but to go on start a new one", e.name, version)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// checkMeasured refuses a metric with no result. The trials of older rules hold
// a 0 for it, which must not be averaged with new ones that leave it out.
func (d *design) checkMeasured(tick int, m sim.Metrics) error {
	for _, metric := range d.Metrics {
		if _, has := m.World[metric.Name]; !has && tick >= d.At {
			return ErrDiverged
		}
	}
	return nil
}
