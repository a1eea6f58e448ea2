package denizen

import (
	"errors"
	"fmt"

	"github.com/denizen-sim/denizen/internal/outside"
)

// ErrInput is matched by every error that is the caller's to mend: a bad name,
// value or file. Nothing was changed.
var ErrInput = errors.New("bad input")

type inputError struct{ error }

func (e inputError) Unwrap() []error { return []error{e.error, ErrInput} }

func badInput(err error) error {
	if err == nil {
		return nil
	}
	return inputError{err}
}

func badInputf(format string, args ...any) error { return badInput(fmt.Errorf(format, args...)) }

// unpricedIsInput marks the failure to apply a cap in dollars to a model with no price.
func unpricedIsInput(err error) error {
	if _, unpriced := errors.AsType[*outside.NoPrice](err); unpriced {
		return badInput(err)
	}
	return err
}
