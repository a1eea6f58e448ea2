package denizen

import (
	"encoding/json"

	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// FileKinds are the kinds of YAML file that Schema describes.
var FileKinds = []string{"world", "experiment", "scenario"}

// Schema is a JSON Schema by which an editor completes and checks a kind of file.
// It knows the settings and levers of every preset.
func (w *Workspace) Schema(kind string) ([]byte, error) {
	choice, err := sim.Choose("kind of file", kind, FileKinds)
	if err != nil {
		return nil, badInput(err)
	}
	var settings, levers []sim.SettingSpec
	for _, preset := range Worlds() {
		d, err := w.Describe(preset)
		if err != nil {
			return nil, err
		}
		for _, s := range d.Levers {
			settings, levers = append(settings, s.SettingSpec), append(levers, s.SettingSpec)
		}
		for _, s := range d.Settings {
			settings = append(settings, s.SettingSpec)
		}
	}
	schema := []*world.Schema{world.FileSchema(settings, levers), experimentSchema(settings), world.ScenarioSchema(levers)}[choice]
	schema.Dialect, schema.Title = "http://json-schema.org/draft-07/schema#", "A Denizen "+FileKinds[choice]
	return json.MarshalIndent(schema, "", "  ")
}

func experimentSchema(settings []sim.SettingSpec) *world.Schema {
	schema := world.SchemaOf[experimentFile]()
	arm := schema.Properties["arms"].Items
	schema.Properties["settings"], arm.Properties["settings"] = world.SettingsSchema(settings), world.SettingsSchema(settings)
	schema.Properties["world"].Examples, arm.Properties["scenarios"].Items.Examples = Worlds(), world.ScenarioPresets()
	arm.Type, arm.Examples = append(arm.Type, "string"), world.ScenarioPresets()
	return schema
}
