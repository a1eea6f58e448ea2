package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

// Problem is an error, as RFC 9457 has it. It never repeats a request's body, which may hold a key.
type Problem struct {
	Status int    `json:"status"`
	Title  string `json:"title"`
	Detail string `json:"detail" doc:"for people: what is wrong and how to mend it"`
	Code   string `json:"code" enum:"bad_input,not_found,no_model,busy,model_failed,token_needed,forbidden,too_large,too_many,failed"`
	Field  string `json:"field,omitempty" doc:"where the fault is, as in levers.demand"`
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus implements huma.StatusError.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType implements huma.ContentTypeFilter.
func (*Problem) ContentType(string) string { return "application/problem+json" }

var codes = map[int]string{
	http.StatusNotFound: "not_found", http.StatusConflict: "busy", http.StatusUnauthorized: "token_needed", http.StatusForbidden: "forbidden",
	http.StatusRequestEntityTooLarge: "too_large", http.StatusTooManyRequests: "too_many", http.StatusBadGateway: "model_failed", http.StatusInternalServerError: "failed",
}

func refusal(status int, detail string) *Problem {
	return &Problem{Status: status, Title: http.StatusText(status), Detail: detail, Code: cmp.Or(codes[status], "bad_input")}
}

// newProblem words huma's own refusals.
func newProblem(status int, detail string, causes ...error) huma.StatusError {
	if own, ok := errors.AsType[*Problem](errors.Join(causes...)); ok {
		return own
	}
	p := refusal(status, detail)
	if cause, ok := errors.AsType[*huma.ErrorDetail](errors.Join(causes...)); ok {
		_, p.Field, _ = strings.Cut(cause.Location, ".")
		p.Detail = cmp.Or(p.Field, cause.Location) + ": " + cause.Message
	}
	return p
}

// problem words an error of the library's.
func (s *Server) problem(err error) *Problem {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	detail := s.uploads.hide(err.Error())
	switch {
	case errors.Is(err, denizen.ErrNoModel):
		p := refusal(http.StatusConflict, "this needs a model; connect one and name it in models")
		p.Code = "no_model"
		return p
	case errors.Is(err, denizen.ErrDeleted):
		return refusal(http.StatusNotFound, detail)
	case errors.Is(err, denizen.ErrBusy):
		return refusal(http.StatusConflict, detail)
	case errors.Is(err, denizen.ErrInput):
		p := refusal(http.StatusUnprocessableEntity, detail)
		if field, ok := errors.AsType[*sim.FieldError](err); ok {
			p.Field = strings.Join(field.Path, ".")
		}
		return p
	case !errors.Is(err, context.Canceled):
		s.log.Error("request failed", "error", err)
	}
	return refusal(http.StatusInternalServerError, detail)
}

// blameModel is for what asks a model and nothing else that can fail.
func blameModel[T any](result T, err error) (T, error) {
	if err != nil && !errors.Is(err, denizen.ErrInput) {
		err = refusal(http.StatusBadGateway, err.Error())
	}
	return result, err
}

func refuse(w http.ResponseWriter, p *Problem) {
	w.Header().Set("Content-Type", p.ContentType(""))
	w.WriteHeader(p.Status)
	_ = encode(w, p) // the client has gone
}
