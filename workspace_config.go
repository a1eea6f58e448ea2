package denizen

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// userConfig is the user's own file: the one place, beside the environment,
// that can name an endpoint.
type userConfig struct {
	llm.Config `yaml:",inline"`
	Rosters    map[string]map[string]models `yaml:"rosters"`
}

// models is a failover order, written as a list or as one name.
type models []string

func (m *models) UnmarshalYAML(read func(any) error) error {
	var one string
	if read(&one) == nil {
		*m = models{one}
		return nil
	}
	return read((*[]string)(m))
}

func readUserConfig(c Config) (user userConfig, err error) {
	path := cmp.Or(c.ConfigFile, c.Getenv("DENIZEN_CONFIG"))
	named := path != ""
	if !named {
		folder, err := os.UserConfigDir()
		if err != nil {
			return user, nil //nolint:nilerr // with no home there is no config
		}
		path = filepath.Join(folder, "denizen", "config.yaml")
	}
	d, err := world.ReadDocument(path)
	switch {
	case !named && errors.Is(err, fs.ErrNotExist), err == nil && d.Body == nil:
		return user, nil
	case err != nil:
		return user, err
	}
	if err := unknownKey(d.Tree, reflect.TypeFor[userConfig]()); err != nil {
		return user, d.Locate(err)
	}
	return user, d.Syntax(yaml.NodeToValue(d.Body, &user, yaml.Strict()))
}

// unknownKey finds a key that the type has no field for, to offer the nearest.
func unknownKey(tree any, t reflect.Type) error {
	keyed, _ := tree.(sim.Args)
	fields, names := map[string]reflect.Type{}, []string(nil)
	if t.Kind() == reflect.Struct {
		for _, f := range reflect.VisibleFields(t) {
			if name, _, _ := strings.Cut(f.Tag.Get("yaml"), ","); name != "" {
				fields[name], names = f.Type, append(names, name)
			}
		}
	}
	for key, value := range keyed {
		var err error
		switch {
		case t.Kind() == reflect.Map:
			err = unknownKey(value, t.Elem())
		case fields[key] != nil:
			err = unknownKey(value, fields[key])
		case t.Kind() == reflect.Struct:
			err = sim.Unknown("key", key, names)
		}
		if err != nil {
			return sim.At(key, err)
		}
	}
	return nil
}
