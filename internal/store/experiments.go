package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// Experiment is an experiment's record.
type Experiment struct {
	ID                      int64
	Name                    string
	Created                 time.Time
	Design, Options         string // JSON
	Status, Reason, Request string
	Trials                  int // how many are finished
}

// Trial is one arm of one replicate of one variant of an experiment.
type Trial struct{ Variant, Replicate, Arm int }

// TrialMark follows an experiment's name in the names of its runs. No name that
// a user gives can have it.
const TrialMark = "~"

// ofExperiment picks the runs of the experiment named ?1, by the index of names.
const ofExperiment = "name > ?1 || '~' AND name < ?1 || '\x7f'"

// CreateExperiment stores a new experiment, with a copy of each of the files, and
// fills in its id. A run's name is taken too, so that a name always means one thing.
func (s *Store) CreateExperiment(ctx context.Context, e *Experiment, files ...string) error {
	err := s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		err := tx.QueryRowContext(ctx, `
			INSERT INTO experiments (name, created, design, options, status)
			SELECT ?1, ?2, ?3, ?4, ?5 WHERE NOT EXISTS (SELECT 1 FROM runs WHERE name = ?1) ON CONFLICT (name) DO NOTHING RETURNING id`,
			e.Name, e.Created.Unix(), e.Design, e.Options, e.Status).Scan(&e.ID)
		for i := 0; i < len(files) && err == nil; i++ {
			err = insertFile(ctx, tx, e.ID, i, files[i])
		}
		return err
	})
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNameTaken
	}
	return err
}

// Experiments lists every experiment, oldest first.
func (s *Store) Experiments(ctx context.Context) ([]Experiment, error) {
	return s.experiments(ctx, `true`)
}

// Experiment finds an experiment by name.
func (s *Store) Experiment(ctx context.Context, name string) (Experiment, bool, error) {
	found, err := s.experiments(ctx, `name = ?`, name)
	if len(found) == 0 {
		return Experiment{}, false, err
	}
	return found[0], true, err
}

func (s *Store) experiments(ctx context.Context, where string, args ...any) (found []Experiment, err error) {
	err = s.each(ctx, func(rows *sql.Rows) error {
		var e Experiment
		var created int64
		err := rows.Scan(&e.ID, &e.Name, &created, &e.Design, &e.Options, &e.Status, &e.Reason, &e.Request, &e.Trials)
		e.Created = time.Unix(created, 0)
		found = append(found, e)
		return err
	}, `SELECT id, name, created, design, options, status, reason, request, (SELECT count(*) FROM trials WHERE experiment = id)
		FROM experiments WHERE `+where+` ORDER BY id`, args...)
	return found, err
}

// UpdateExperiment stores an experiment's design, options, status and reason, and
// drops any request for a status.
func (s *Store) UpdateExperiment(ctx context.Context, e Experiment) error {
	return s.execUnder(ctx, e.LockID(), `UPDATE experiments SET design = ?, options = ?, status = ?, reason = ?, request = '' WHERE id = ?`, e.Design, e.Options, e.Status, e.Reason, e.ID)
}

// RequestOfExperiment asks whoever is advancing an experiment to leave it in a status.
func (s *Store) RequestOfExperiment(ctx context.Context, id int64, status string) error {
	return s.exec(ctx, `UPDATE experiments SET request = ? WHERE id = ?`, status, id)
}

// LockID is what to give Lock and Locked for an experiment. No run has it.
func (e Experiment) LockID() int64 { return -e.ID }

// FinishTrial stores a trial's outcome. A trial that is finished twice keeps its first.
func (s *Store) FinishTrial(ctx context.Context, experiment int64, t Trial, outcome []byte) error {
	return s.exec(ctx, `INSERT INTO trials VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`, experiment, t.Variant, t.Replicate, t.Arm, compressor().EncodeAll(outcome, nil))
}

// Trials reads an experiment's finished trials.
func (s *Store) Trials(ctx context.Context, experiment int64, each func(t Trial, outcome []byte) error) error {
	return s.each(ctx, func(rows *sql.Rows) error {
		var t Trial
		var packed sql.RawBytes
		if err := rows.Scan(&t.Variant, &t.Replicate, &t.Arm, &packed); err != nil {
			return err
		}
		outcome, err := unpack(packed)
		if err != nil {
			return err
		}
		return each(t, outcome)
	}, `SELECT variant, replicate, arm, outcome FROM trials WHERE experiment = ? ORDER BY 1, 2, 3`, experiment)
}

// ExperimentTotals adds up the calls of an experiment's runs, ByPurpose or ByModel.
func (s *Store) ExperimentTotals(ctx context.Context, experiment, by string) ([]Total, error) {
	return s.totals(ctx, by, `run IN (SELECT id FROM runs WHERE `+ofExperiment+`) AND outcome != ?2 AND purpose != ?3`, experiment, Kept, Interviewing)
}

// ChargeHeldByExperiment is ChargeHeld for all of an experiment's runs.
func (s *Store) ChargeHeldByExperiment(ctx context.Context, experiment string) error {
	held, err := s.runs(ctx, ofExperiment+` AND held_calls > 0`, experiment)
	for _, r := range held {
		if err == nil {
			err = s.ChargeHeld(ctx, r.ID)
		}
	}
	return err
}
