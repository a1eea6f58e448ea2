package store

import (
	"context"
	"database/sql"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
)

// presence is how PostgreSQL knows that this process lives: see the view "living".
// Its leases last as long as it does.
type presence struct {
	process int64
	leases  sync.Map // by id, those taken here and not released

	arriving sync.Mutex
	depart   func() // nil until it has arrived

	mu     sync.Mutex
	worker Worker         // nameless unless it is one
	tasks  map[int64]bool // in hand
}

const heartbeat = 3 * time.Second

// beat writes that the process lives, connecting first if conn is nil. It returns nil for a broken connection.
func (p *postgres) beat(ctx context.Context, conn *pgx.Conn) (_ *pgx.Conn, err error) {
	ctx, cancel := context.WithTimeout(ctx, 3*heartbeat)
	defer cancel()
	if conn == nil {
		if conn, err = pgx.ConnectConfig(ctx, p.config); err != nil {
			return nil, err
		}
		// Shared, because the server may not yet know that the last connection broke.
		_, err = conn.Exec(ctx, `SELECT pg_advisory_lock_shared($1)`, p.process)
	}
	p.mu.Lock()
	w, tasks := p.worker, slices.AppendSeq([]int64{}, maps.Keys(p.tasks))
	p.mu.Unlock()
	if err == nil {
		_, err = conn.Exec(ctx, `
			INSERT INTO processes (id, seen, worker, queue, slots, tasks, done) VALUES ($1, now(), $2, $3, $4, $5, $6)
			ON CONFLICT (id) DO UPDATE SET seen = now(), worker = $2, queue = $3, slots = $4, tasks = $5, done = $6`,
			p.process, w.Name, w.Queue, w.Slots, tasks, w.Done)
	}
	if err != nil {
		_ = conn.Close(ctx) // it is given up either way
		return nil, err
	}
	return conn, nil
}

// arrive starts the heartbeat, if need be.
func (p *postgres) arrive(ctx context.Context) error {
	p.arriving.Lock()
	defer p.arriving.Unlock()
	if p.depart != nil {
		return nil
	}
	var conn *pgx.Conn
	if err := p.patiently(ctx, func() (err error) {
		conn, err = p.beat(ctx, nil)
		return err
	}); err != nil {
		return err
	}
	_, _ = conn.Exec(ctx, `
		WITH p AS (DELETE FROM processes WHERE seen < now() - interval '1 day') DELETE FROM receipts WHERE at < now() - interval '1 day'`) // only tidying
	life, end := context.WithCancel(context.Background())
	var beating sync.WaitGroup
	beating.Go(func() { p.keepBeating(life, conn) })
	p.depart = func() {
		end()
		beating.Wait()
	}
	return nil
}

func (p *postgres) keepBeating(life context.Context, conn *pgx.Conn) {
	for pauses := retries(); life.Err() == nil; {
		if conn == nil {
			time.Sleep(pauses.NextBackOff())
		} else {
			pauses.Reset()
			rest, cancel := context.WithTimeout(life, heartbeat)
			_, _ = conn.WaitForNotification(rest) // none comes: it ends early if the connection breaks
			cancel()
		}
		if life.Err() == nil {
			conn, _ = p.beat(life, conn) // a failure is tried again
		}
	}
	if conn != nil {
		ctx, cancel := context.WithTimeout(context.Background(), heartbeat)
		defer cancel()
		_, _ = conn.Exec(ctx, `DELETE FROM processes WHERE id = $1`, p.process) // without its connection it is dead anyway
		_ = conn.Close(ctx)
	}
}

func (p *postgres) leave() {
	p.arriving.Lock()
	defer p.arriving.Unlock()
	if p.depart != nil {
		p.depart()
	}
}

func (p *postgres) lock(ctx context.Context, id int64) (release func(), err error) {
	if err := p.arrive(ctx); err != nil {
		return nil, err
	}
	for end := time.Now().Add(lockPatience); ; time.Sleep(lockPatience / 8) {
		if err = p.lease(ctx, id); !errors.Is(err, ErrBusy) || time.Now().After(end) {
			break
		}
	}
	if err != nil {
		return nil, err
	}
	return sync.OnceFunc(func() {
		_ = p.commit(context.Background(), statement(`DELETE FROM leases WHERE id = ? AND process = ?`, id, p.process)) // or it ends with the process
		p.leases.Delete(id)
	}), nil
}

func (p *postgres) lease(ctx context.Context, id int64) error {
	if _, taken := p.leases.LoadOrStore(id, false); taken {
		return ErrBusy
	}
	err := p.commit(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return found(ErrBusy, tx.QueryRowContext(ctx, `
			INSERT INTO leases VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET process = ?2
			WHERE leases.process = ?2 OR leases.process NOT IN (SELECT id FROM living) RETURNING 1`, id, p.process))
	})
	if err != nil {
		p.leases.Delete(id)
	} else {
		p.leases.Store(id, true)
	}
	return err
}

// found fails with otherwise unless a query gave a row, which is of one number.
func found(otherwise error, row *sql.Row) error {
	err := row.Scan(new(int))
	if errors.Is(err, sql.ErrNoRows) {
		return otherwise
	}
	return err
}

func (p *postgres) locked(id int64) (held bool) {
	ctx, cancel := context.WithTimeout(context.Background(), 3*heartbeat)
	defer cancel()
	err := p.patiently(ctx, func() error {
		return p.read.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM leases JOIN living ON living.id = process WHERE leases.id = ?)`, id).Scan(&held)
	})
	return held && err == nil
}

func (p *postgres) fence(ctx context.Context, tx *sql.Tx, id int64) error {
	if held, _ := p.leases.Load(id); held != true {
		return nil
	}
	return found(ErrLost, tx.QueryRowContext(ctx, `SELECT 1 FROM leases WHERE id = ? AND process = ? FOR SHARE`, id, p.process))
}
