package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
)

// postgres is a store in a PostgreSQL database. It rides out a restart of the server.
type postgres struct {
	pools
	presence
	config    *pgx.ConnConfig
	jobs      *pgxpool.Pool // River's; it connects only when used
	writers   chan *writer
	vectors   bool // whether it has pgvector
	log       *slog.Logger
	downSince atomic.Pointer[time.Time]
}

// writer numbers its transactions, and each stores its number. So when the
// answer to a COMMIT is lost, the next try can tell whether it took effect.
type writer struct{ id, sequence int64 }

const (
	mostWriters    = 4
	outagePatience = 5 * time.Minute
)

func (p *postgres) open(ctx context.Context, address string) error {
	config, err := pgxpool.ParseConfig(address)
	if err != nil { // it can quote the URL
		return errors.New("its options, or the files that they name, cannot be read; check sslmode and the like")
	}
	p.config, config.MaxConns = config.ConnConfig, mostWriters
	if p.config.ConnectTimeout == 0 {
		p.config.ConnectTimeout = 10 * time.Second
	}
	if p.config.RuntimeParams["application_name"] == "" {
		p.config.RuntimeParams["application_name"] = "denizen"
	}
	if p.jobs, err = pgxpool.NewWithConfig(ctx, config); err != nil {
		return err
	}
	// Readers are not bounded, since one may read more while it holds rows.
	p.read, p.write = sql.OpenDB(dialect{stdlib.GetConnector(*p.config)}), sql.OpenDB(dialect{stdlib.GetConnector(*p.config)})
	for _, db := range []*sql.DB{p.read, p.write} {
		db.SetMaxIdleConns(mostWriters)
		db.SetConnMaxIdleTime(time.Minute)
	}
	p.process, p.writers = rand.Int64(), make(chan *writer, mostWriters)
	for i := range int64(mostWriters) {
		p.writers <- &writer{id: i}
	}
	return p.migrate(ctx)
}

func (p *postgres) close() error {
	p.leave()
	if p.jobs != nil {
		p.jobs.Close()
	}
	return p.pools.close()
}

func (p *postgres) commit(ctx context.Context, change change) error {
	w := <-p.writers
	defer func() { p.writers <- w }()
	w.sequence++
	var refused error
	err := p.patiently(ctx, func() error {
		tx, err := p.write.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		// The timeout keeps a process that is cut off in a transaction from holding up whoever takes over.
		err = tx.QueryRowContext(ctx, `
			INSERT INTO receipts VALUES (?1, ?2, ?3, now()) ON CONFLICT (process, writer) DO UPDATE SET sequence = ?3, at = now() WHERE receipts.sequence < ?3
			RETURNING set_config('idle_in_transaction_session_timeout', '60s', true)`, p.process, w.id, w.sequence).Scan(new(string))
		if errors.Is(err, sql.ErrNoRows) {
			return tx.Rollback()
		}
		if err == nil {
			err = fenceTask(ctx, tx)
		}
		if err == nil {
			err = change(ctx, tx)
		}
		if err == nil {
			return tx.Commit()
		}
		if tx.Rollback() == nil && sqlState(err) != deadlock { // the connection is sound, whatever the error looks like
			refused, err = err, nil
		}
		return err
	})
	if err != nil {
		return err
	}
	return refused
}

const deadlock = "40P01"

func sqlState(err error) string {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return refusal.Code
	}
	return ""
}

// passes tells the errors of a server that is restarting, full or out of reach.
func passes(err error) bool {
	if code := sqlState(err); code != "" {
		const tooManyConnections, idleTooLong = "53300", "25P03"
		return strings.HasPrefix(code, "08") || strings.HasPrefix(code, "57P") || code == tooManyConnections || code == idleTooLong || code == deadlock
	}
	_, network := errors.AsType[net.Error](err)
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	return network || connecting || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) ||
		errors.Is(err, driver.ErrBadConn) || errors.Is(err, pgconn.ErrConnClosed) || pgconn.SafeToRetry(err)
}

func retries() *backoff.ExponentialBackOff {
	return &backoff.ExponentialBackOff{InitialInterval: 20 * time.Millisecond, RandomizationFactor: 0.5, Multiplier: 1.5, MaxInterval: 2 * time.Second}
}

// patiently counts its patience from the start of the outage, so that it is not spent again by each statement.
func (p *postgres) patiently(ctx context.Context, try func() error) error {
	_, err := backoff.Retry(ctx, func() (none struct{}, _ error) {
		err := try()
		if ctx.Err() != nil {
			return none, backoff.Permanent(err)
		} else if err == nil || !passes(err) {
			p.downSince.Store(nil)
			return none, backoff.Permanent(err)
		}
		if p.downSince.CompareAndSwap(nil, new(time.Now())) {
			p.log.Warn("waiting for PostgreSQL", "cause", err)
		}
		if since := p.downSince.Load(); since != nil && time.Since(*since) > outagePatience {
			return none, backoff.Permanent(fmt.Errorf("PostgreSQL has been out of reach for %v; what was stored is safe: %w", outagePatience, err))
		}
		return none, err
	}, backoff.WithBackOff(retries()), backoff.WithMaxElapsedTime(0))
	return err
}

const ownTables = `FROM pg_class WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace`

func (p *postgres) size(ctx context.Context) (bytes int64, err error) {
	err = p.read.QueryRowContext(ctx, `SELECT sum(pg_total_relation_size(oid)) `+ownTables).Scan(&bytes)
	return bytes, err
}

func (p *postgres) compact(ctx context.Context) error {
	var tables string
	if err := p.read.QueryRowContext(ctx, `SELECT string_agg(oid::regclass::text, ', ') `+ownTables).Scan(&tables); err != nil {
		return err
	}
	_, err := p.write.ExecContext(ctx, `VACUUM (FULL, ANALYZE) `+tables)
	return err
}

// dialect makes connections that take statements and texts as SQLite does.
type dialect struct{ driver.Connector }

func (d dialect) Connect(ctx context.Context) (driver.Conn, error) {
	c, err := d.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return dialectConn{c.(*stdlib.Conn)}, nil
}

type dialectConn struct{ *stdlib.Conn }

var placeholder = regexp.MustCompile(`\?\d*`)

// numbered turns each ? into $N. No statement here has one in a literal.
func numbered(query string) string {
	highest := 0
	return placeholder.ReplaceAllStringFunc(query, func(mark string) string {
		n, err := strconv.Atoi(mark[1:])
		if err != nil {
			n = highest + 1
		}
		highest = max(highest, n)
		return "$" + strconv.Itoa(n)
	})
}

func (c dialectConn) PrepareContext(ctx context.Context, query string) (driver.Stmt, error) {
	return c.Conn.PrepareContext(ctx, numbered(query))
}

func (c dialectConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	return c.Conn.ExecContext(ctx, numbered(query), args)
}

func (c dialectConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	return c.Conn.QueryContext(ctx, numbered(query), args)
}

// CheckNamedValue mends the texts that PostgreSQL would refuse, such as a provider's garbled error.
func (dialectConn) CheckNamedValue(arg *driver.NamedValue) error {
	if text, is := arg.Value.(string); is {
		arg.Value = strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "\uFFFD")
	}
	return nil
}
