package server

import (
	"context"
	"io"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/denizen-sim/denizen"
)

func (s *Server) upkeepRoutes() {
	route(s, "GET /workers", "listWorkers", "The living workers, and the runs that each has in hand", func(ctx context.Context, _ none) (denizen.Page[denizen.WorkerInfo], error) {
		all, err := s.workspace.Workers(ctx)
		return denizen.Page[denizen.WorkerInfo]{Items: all}, err
	})
	route(s, "GET /storage", "getStorage", "What the store holds, and how large it is", func(ctx context.Context, _ none) (denizen.Storage, error) {
		return s.workspace.Storage(ctx)
	})
	route(s, "DELETE /runs/{run}", "deleteRun", "Delete a run for good; its forks stay whole", onRun(s,
		func(ctx context.Context, run *denizen.Run, _ OfRun) (denizen.Storage, error) {
			return s.delete(ctx, run.Name())
		}))
	route(s, "DELETE /experiments/{experiment}", "deleteExperiment", "Delete an experiment and its runs for good; forks of them stay whole", onExperiment(s,
		func(ctx context.Context, e *denizen.Experiment, _ OfExperiment) (denizen.Storage, error) {
			return s.delete(ctx, e.Name())
		}))
	route(s, "POST /storage/reclaim", "reclaim", "Give the disk back the space of what was deleted; 409 while anything plays", func(ctx context.Context, _ none) (denizen.Reclaimed, error) {
		return s.workspace.Reclaim(ctx)
	}, s.costly)
	huma.Register(s.api, operation("POST /storage/backup", "backup", "Download the whole store as one SQLite file; the token that only watches cannot", givesFile, s.costly),
		func(ctx context.Context, _ *none) (*huma.StreamResponse, error) {
			return s.send(time.Now().Format("denizen-2006-01-02.db"), func(w io.Writer) error { return s.workspace.Backup(ctx, w) }), nil
		})
	fileRoute(s, "/storage/restore", "restore", "Add a backup's runs and experiments: all, or none if a name is taken", s.restore)
}

func (s *Server) delete(ctx context.Context, name string) (denizen.Storage, error) {
	if err := s.workspace.Delete(ctx, name); err != nil {
		return denizen.Storage{}, err
	}
	s.handles.Forget(name)
	s.changed.raise()
	return s.workspace.Storage(ctx)
}

func (s *Server) restore(ctx context.Context, in FileBody) (held denizen.Storage, err error) {
	err = in.read(mostStoredBytes, "a backup sent here may have 2 GiB; restore a larger one with denizen restore", func(body io.Reader) (err error) {
		held, err = s.workspace.Restore(ctx, body, denizen.Restore{WithoutPaths: true})
		return err
	})
	return held, err
}
