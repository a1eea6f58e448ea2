package store

import (
	"context"
	"database/sql"
	"io"
	"os"
)

func insertFile(ctx context.Context, tx *sql.Tx, experiment int64, file int, path string) error {
	const partBytes = 1 << 20
	in, err := os.Open(path)
	if err != nil {
		return err
	}
	defer in.Close()
	for part := 0; ; part++ {
		data, err := io.ReadAll(io.LimitReader(in, partBytes))
		if err != nil || len(data) == 0 {
			return err
		}
		if _, err := tx.ExecContext(ctx, `INSERT INTO experiment_files VALUES (?, ?, ?, ?)`, experiment, file, part, compressor().EncodeAll(data, nil)); err != nil {
			return err
		}
	}
}

// CopyExperimentFile writes one of the files that CreateExperiment was given, by its place among them.
func (s *Store) CopyExperimentFile(ctx context.Context, out io.Writer, experiment int64, file int) error {
	return s.each(ctx, func(rows *sql.Rows) error {
		var packed sql.RawBytes
		if err := rows.Scan(&packed); err != nil {
			return err
		}
		data, err := unpack(packed)
		if err == nil {
			_, err = out.Write(data)
		}
		return err
	}, `SELECT data FROM experiment_files WHERE experiment = ? AND file = ? ORDER BY part`, experiment, file)
}

const dropFiles = `DELETE FROM experiment_files WHERE experiment = ?`

// DropExperimentFiles forgets the files of an experiment that needs them no more.
func (s *Store) DropExperimentFiles(ctx context.Context, experiment int64) error {
	return s.exec(ctx, dropFiles, experiment)
}
