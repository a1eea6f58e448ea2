package world

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// checkPrompts refuses a prompt rule that names what the world lacks, as it would never apply.
var checkPrompts = sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
	for i, rule := range s.World.Prompts {
		s.Finally(func(r *sim.Rules) error { return sim.At("prompts", sim.At(strconv.Itoa(i), checkPrompt(r, rule))) })
	}
	return sim.Hooks{}
})

func checkPrompt(r *sim.Rules, rule sim.PromptRule) error {
	roles := r.World.RoleNames()
	var actions []string
	for _, role := range r.World.Roles {
		if role.Name == rule.Role || rule.Role == "" && !role.Offstage {
			actions = append(actions, sim.VerbNames(r.VerbsOf(role.Name))...)
		}
	}
	_, replacesNothing := rule.Replace[""]
	switch {
	case !slices.Contains(jobKinds, rule.For):
		return sim.At("for", sim.Unknown("purpose", rule.For, jobKinds))
	case rule.Role != "" && !slices.Contains(roles, string(rule.Role)):
		return sim.At("role", sim.Unknown("role", string(rule.Role), roles))
	case replacesNothing:
		return sim.At("replace", errors.New("give the words to replace"))
	case strings.Contains(strings.ReplaceAll(rule.Task+rule.Persona+rule.Situation, sim.StandardText, ""), "{{"):
		return errors.New("the only blank in a prompt is " + sim.StandardText + "; for expressions, use the study's tell")
	}
	for _, name := range rule.Actions {
		if !slices.Contains(actions, name) {
			return sim.At("actions", sim.Unknown("action", name, actions))
		}
	}
	return nil
}
