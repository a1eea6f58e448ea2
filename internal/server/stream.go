package server

import (
	"bytes"
	"context"
	"net/http"
	"reflect"
	"time"

	"github.com/coder/websocket"
	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/denizen-sim/denizen"
)

// TickMessage is a committed tick. Each is sent once, in order, with none left out.
type TickMessage struct {
	Type string `json:"type" enum:"tick"`
	denizen.Pulse
}

// RunMessage is sent on joining, and whenever the run or its progress changes.
type RunMessage struct {
	Type string `json:"type" enum:"run"`
	Run  Run    `json:"run"`
}

// ThoughtMessage is a model's decision as it arrives, before its tick is committed.
// The feed has it from then on.
type ThoughtMessage struct {
	Type    string      `json:"type" enum:"thought"`
	Tick    int         `json:"tick"`
	Who     denizen.Who `json:"who"`
	Thought string      `json:"thought"`
	Doing   string      `json:"doing"`
	Feeling string      `json:"feeling" doc:"how they now say that they feel"`
	Actions []string    `json:"actions" doc:"proposed, and yet to be checked"`
}

type streamInput struct {
	OfRun
	After   int    `query:"after" minimum:"-2" default:"-2" doc:"the last tick that the client has; -1 for all, and from the latest if absent"`
	Upgrade string `header:"Upgrade" hidden:"true"`
}

func (s *Server) streamRoutes() {
	schemas, message := s.api.OpenAPI().Components.Schemas, &huma.Schema{}
	for _, t := range []reflect.Type{reflect.TypeFor[TickMessage](), reflect.TypeFor[RunMessage](), reflect.TypeFor[ThoughtMessage]()} {
		message.OneOf = append(message.OneOf, schemas.Schema(t, true, ""))
	}
	schemas.Map()["StreamMessage"] = message
	op := operation("GET /runs/{run}/stream", "stream", "A WebSocket of StreamMessage; rejoin with after")
	huma.Register(s.api, op, func(ctx context.Context, in *streamInput) (*huma.StreamResponse, error) {
		run, err := s.find(ctx, in.Run)
		if err == nil && in.Upgrade == "" {
			err = refusal(http.StatusUpgradeRequired, "this is a WebSocket; open it with a client for those")
		}
		if err != nil {
			return nil, s.problem(err)
		}
		return &huma.StreamResponse{Body: func(c huma.Context) { s.stream(c, run, in.After) }}, nil
	})
	responses := s.api.OpenAPI().Paths[op.Path].Get.Responses // huma has described the errors, and a 200 that never comes
	delete(responses, "200")
	responses["101"] = &huma.Response{Description: "A message in each text frame", Content: map[string]*huma.MediaType{
		"application/json": {Schema: &huma.Schema{Ref: "#/components/schemas/StreamMessage"}},
	}}
}

const (
	mostStreams   = 256
	pollEvery     = 250 * time.Millisecond // for progress, and for runs that another process advances
	patienceToSay = 30 * time.Second
)

func (s *Server) stream(c huma.Context, run *denizen.Run, after int) {
	r, w := humago.Unwrap(c)
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has said why
	}
	defer conn.CloseNow() //nolint:errcheck // nobody is left to tell
	defer s.streams.Add(-1)
	if s.streams.Add(1) > mostStreams {
		_ = conn.Close(websocket.StatusTryAgainLater, "too many streams are open")
		return
	}
	ctx, f := conn.CloseRead(s.life), follower{Server: s, conn: conn, run: run, tick: after}
	for ctx.Err() == nil {
		changed := s.changed.next()
		if err := f.catchUp(ctx); err != nil {
			return
		}
		select {
		case <-changed:
			time.Sleep(10 * time.Millisecond) // so that a burst costs one look at the store
		case <-time.After(pollEvery):
		case <-ctx.Done():
		}
	}
}

// follower pulls from the store at its reader's pace. A run pushes nothing to
// it, so it can fall behind, but cannot hold the run back or miss a tick.
type follower struct {
	*Server
	conn    *websocket.Conn
	run     *denizen.Run
	tick    int   // the last sent
	thought int64 // likewise
	told    Run
}

func (f *follower) catchUp(ctx context.Context) error {
	now, err := f.standing(ctx, f.run, nil)
	if err != nil {
		return err
	}
	if f.tick < -1 {
		f.tick = now.Tick - 1
	}
	for _, t := range f.thoughtsAfter(f.run.Name(), f.thought) {
		if f.thought = t.number; t.Tick > f.tick {
			if err := say(ctx, f.conn, t.ThoughtMessage); err != nil {
				return err
			}
		}
	}
	for ; f.tick < now.Tick; f.tick++ {
		pulse, err := f.run.Pulse(ctx, f.tick+1)
		if err == nil {
			err = say(ctx, f.conn, TickMessage{"tick", pulse})
		}
		if err != nil {
			return err
		}
	}
	if reflect.DeepEqual(now, f.told) {
		return nil
	}
	f.told = now
	return say(ctx, f.conn, RunMessage{"run", now})
}

func say[T TickMessage | RunMessage | ThoughtMessage](ctx context.Context, conn *websocket.Conn, message T) error {
	var text bytes.Buffer
	if err := encode(&text, message); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, patienceToSay)
	defer cancel()
	return conn.Write(ctx, websocket.MessageText, text.Bytes())
}
