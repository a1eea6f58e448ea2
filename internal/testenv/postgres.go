package testenv

import (
	"context"
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
)

// PostgresPassword is in the URL of every test database, for tests to look for where it must not be.
const PostgresPassword = "s3cret-Hunter2"

// Store returns the address of a new store: under scripts/postgres.sh a database
// of its own, and otherwise a file.
func Store(t testing.TB) string {
	t.Helper()
	if os.Getenv("DENIZEN_TEST_POSTGRES") != "" {
		return Postgres(t)
	}
	return filepath.Join(t.TempDir(), "my runs?#%.db")
}

func postgresPrograms(t testing.TB) string {
	t.Helper()
	return variable(t, "DENIZEN_TEST_POSTGRES", "needs PostgreSQL: run under scripts/postgres.sh, or set DENIZEN_TEST_POSTGRES to the folder of its programs")
}

var sharedServer = sync.OnceValues(func() (*PostgresServer, error) { return startPostgres(os.Getenv("DENIZEN_TEST_POSTGRES")) })

// Postgres returns the URL of an empty database, on a server that lasts as long as
// the process. Put Postgres in the name of a test that calls it: make test picks them by that.
func Postgres(t testing.TB) string {
	t.Helper()
	postgresPrograms(t)
	server, err := sharedServer()
	if err != nil {
		t.Fatal(err)
	}
	name := "t" + strings.ToLower(rand.Text())
	SQL(t, server.URL, "CREATE DATABASE "+name)
	return strings.Replace(server.URL, "/postgres?", "/"+name+"?", 1)
}

// OwnPostgres starts a server that a test may stop.
func OwnPostgres(t testing.TB) *PostgresServer {
	t.Helper()
	server, err := startPostgres(postgresPrograms(t))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.remove)
	return server
}

// SQL runs statements in a PostgreSQL database.
func SQL(t testing.TB, url, statements string) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	if err == nil {
		_, err = conn.Exec(t.Context(), statements)
		_ = conn.Close(context.Background()) // its work is done
	}
	if err != nil {
		t.Fatal(err)
	}
}
