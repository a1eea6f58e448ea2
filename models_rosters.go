package denizen

import "maps"

// sampleRoster has a model for each of the hamlet's nine seats, in four tiers. A
// roster of that name in the user's config file takes its place.
var sampleRoster = map[string]models{
	"heavy.1":  {"anthropic/claude-opus-4-6"},
	"heavy.2":  {"openai/gpt-5.4"},
	"strong.1": {"gemini/gemini-2.5-pro"},
	"strong.2": {"deepseek/deepseek-chat"},
	"strong.3": {"mistral/mistral-large-latest"},
	"medium.1": {"qwen/qwen-plus"},
	"medium.2": {"together/openai/gpt-oss-120b"},
	"light.1":  {"groq/llama-3.1-8b-instant"},
	"light.2":  {"ollama/llama3.2"},
	"light":    {"groq/llama-3.1-8b-instant"},
	"default":  {"groq/llama-3.1-8b-instant"},
}

func (u userConfig) rosters() map[string]map[string]models {
	all := map[string]map[string]models{"sample": sampleRoster}
	maps.Copy(all, u.Rosters)
	return all
}
