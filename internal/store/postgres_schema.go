package store

import (
	"context"
	"database/sql"
	"embed"
	"io/fs"
	"log/slog"
	"strings"

	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"
)

// postgresMigrations make what only PostgreSQL has.
//
//go:embed postgres/*.sql
var postgresMigrations embed.FS

// postgresTypes gives SQLite's types their meaning: 64 bits, and texts in the order of their bytes.
var postgresTypes = strings.NewReplacer(
	"INTEGER PRIMARY KEY AUTOINCREMENT", "bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
	"INTEGER PRIMARY KEY", "bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
	"INTEGER", "bigint", "BLOB", "bytea", "REAL", "double precision", "TEXT", `text COLLATE "C"`,
)

func (p *postgres) migrate(ctx context.Context) error {
	lock, err := p.write.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = lock.Rollback() }() // it changed nothing
	if _, err := lock.ExecContext(ctx, `SELECT pg_advisory_xact_lock(?, 0)`, applicationID); err != nil {
		return err
	}
	var foreign bool
	if err := lock.QueryRowContext(ctx, `SELECT count(*) > 0 AND NOT bool_or(relname = 'denizen_version') `+ownTables+`
		AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')`).Scan(&foreign); err != nil {
		return err
	} else if foreign {
		return errForeign
	}
	if err := p.apply(ctx, migrations, "denizen_version"); err != nil {
		return err
	}
	if err := p.apply(ctx, postgresMigrations, "denizen_postgres_version"); err != nil {
		return err
	}
	river, err := rivermigrate.New(riverpgxv5.New(p.jobs), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	if _, err := river.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
		return err
	}
	return p.addVectors(ctx)
}

func (p *postgres) apply(ctx context.Context, files fs.FS, versionTable string) error {
	names, _ := fs.Glob(files, "*/*.sql") // the pattern is valid
	var steps []*goose.Migration
	for _, name := range names {
		version, err := goose.NumericComponent(name)
		if err != nil {
			return err
		}
		text, _ := fs.ReadFile(files, name) // it is embedded
		steps = append(steps, goose.NewGoMigration(version, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, postgresTypes.Replace(string(text)))
			return err
		}}, nil))
	}
	provider, err := goose.NewProvider(goose.DialectPostgres, p.write, nil, goose.WithGoMigrations(steps...), goose.WithTableName(versionTable))
	if err != nil {
		return err
	}
	current, latest, err := provider.GetVersions(ctx)
	switch {
	case err != nil || current == latest:
		return err
	case current > latest:
		return errNewer
	}
	_, err = provider.Up(ctx)
	return err
}
