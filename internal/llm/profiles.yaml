# Every difference between providers. The user's config has the same form and
# is laid over this. Whatever a server then refuses is dropped at run time.

# The base of every provider, the user's own included.
default:
  dialect: openai
  concurrency: 16
  timeout: 3m
  patience: 24s
  embed_batch: 64
  output: [schema, json, prompt]
  max_temperature: 2
  max_tokens_field: max_tokens
  seed_field: seed
  thinking_tokens: 4096
  # The first rule that fits decides. Patterns ignore case and see the whole body.
  errors:
    - {status: [400, 403, 413, 422, 500], means: context_too_small,
       match: 'context.(length|size|window)|maximum context|prompt is too long|input (length|token count|is too long)|too many tokens|token limit|max_new_tokens'}
    - {status: [400, 403], means: filtered, match: 'content.(filter|policy|management)|data_?inspection_?failed|flagged|exists risk'}
    - {status: [400], means: bad_key, match: 'api.key.(not.valid|invalid|expired)|(invalid|incorrect|valid).api.key'}
    - {status: [400, 422], means: unknown_model,
       match: 'model_not_found|model_decommissioned|(invalid|unknown|not a valid) model|model (\S+ )?(not found|not exist|does not exist)'}
    - {status: [429], means: no_credit, match: insufficient_quota}
    - {status: [429], means: quota, match: 'per.?day|daily|per.?month|/ month'}
    - {status: [500], means: garbled, match: 'token repeat limit|model produced output that does not match|failed to parse input at pos'}
    - {status: [500], means: bad_request, match: 'response_format|json.schema|grammar'}
    - {status: [501], means: bad_request}
    - {status: [401, 403, 407], means: bad_key}
    - {status: [402], means: no_credit}
    - {status: [404], means: unknown_model}
    - {status: [413], means: context_too_small}
    - {status: [429, 529], means: busy}
    - {status: [408, 409, 425], means: outage}

# Laid over the default for a server that may be one slow processor.
slow:
  timeout: 30m

providers:
  openai:
    base_url: https://api.openai.com/v1
    key_env: OPENAI_API_KEY
    embed_batch: 2048
    max_tokens_field: max_completion_tokens
    cache_key_field: prompt_cache_key
    thinking_off: [{reasoning_effort: none}, {reasoning_effort: minimal}, {reasoning_effort: low}]
    thinking_on: &effort_on [{reasoning_effort: medium}]
    # At another URL this is any compatible server, and many ignore the newer cap.
    elsewhere:
      embed_batch: 64
      max_tokens_field: max_tokens
      omit: [prompt_cache_key]

  anthropic:
    dialect: anthropic
    base_url: https://api.anthropic.com/v1
    key_env: ANTHROPIC_API_KEY
    output: [schema, prompt]
    max_temperature: 1
    omit: [seed]
    thinking_off: &type_off [{thinking: {type: disabled}}]
    thinking_on: [{thinking: {type: adaptive}}, {thinking: {type: enabled, budget_tokens: 2048}}]
    errors:
      - {status: [400], means: no_credit, match: 'credit balance|usage limits'}
      - {status: [429], means: no_credit, match: enforced_spend_limit_reached}

  gemini:
    base_url: https://generativelanguage.googleapis.com/v1beta/openai
    key_env: GEMINI_API_KEY
    other_key_env: GOOGLE_API_KEY
    embed_batch: 100
    omit: [seed]
    thinking_off: &effort_off [{reasoning_effort: none}, {reasoning_effort: low}]
    thinking_on: *effort_on

  qwen:
    alias: dashscope
    base_url: https://dashscope-intl.aliyuncs.com/compatible-mode/v1
    key_env: DASHSCOPE_API_KEY
    embed_batch: 10
    output: [json, prompt]
    max_temperature: 1.99
    thinking_off: [{enable_thinking: false}]
    thinking_on: [{enable_thinking: true}]
    errors:
      - {means: no_credit, match: 'arrearage|free.?(allocated )?(quota|tier)'}
      - {status: [429], means: busy} # insufficient_quota here is tokens a minute

  groq:
    base_url: https://api.groq.com/openai/v1
    key_env: GROQ_API_KEY
    concurrency: 8
    max_tokens_field: max_completion_tokens
    thinking_off: *effort_off
    errors:
      - {status: [498], means: busy}

  together:
    base_url: https://api.together.ai/v1
    key_env: TOGETHER_API_KEY
    thinking_off: [{reasoning: {enabled: false}}]
    thinking_on: &enabled_on [{reasoning: {enabled: true}}]
    errors:
      - {status: [403], means: context_too_small}

  openrouter:
    base_url: https://openrouter.ai/api/v1
    key_env: OPENROUTER_API_KEY
    # Without this an upstream may ignore the schema, and nothing says so.
    extra_body: {provider: {require_parameters: true}}
    thinking_off: [{reasoning: {effort: none}}, {reasoning: {effort: low}}]
    thinking_on: *enabled_on
    errors:
      - {status: [404], means: bad_request, match: requested parameters}

  deepseek:
    base_url: https://api.deepseek.com
    key_env: DEEPSEEK_API_KEY
    timeout: 11m # it queues a call for up to ten
    output: [json, prompt]
    omit: [seed]
    thinking_off: *type_off
    thinking_on: &type_on [{thinking: {type: enabled}}]

  mistral:
    base_url: https://api.mistral.ai/v1
    key_env: MISTRAL_API_KEY
    concurrency: 8
    max_temperature: 1.5
    seed_field: random_seed
    cache_key_field: prompt_cache_key
    thinking_off: &effort_none [{reasoning_effort: none}]
    thinking_on: &effort_high [{reasoning_effort: high}]

  cohere:
    base_url: https://api.cohere.ai/compatibility/v1
    key_env: CO_API_KEY
    other_key_env: COHERE_API_KEY
    concurrency: 8
    embed_batch: 96
    output: [object_schema, json, prompt]
    max_temperature: 1
    thinking_off: *effort_none
    thinking_on: *effort_high

  kimi:
    alias: moonshot
    base_url: https://api.moonshot.ai/v1
    key_env: MOONSHOT_API_KEY
    other_key_env: KIMI_API_KEY
    concurrency: 8
    output: [json, prompt]
    omit: [seed, temperature]
    thinking_off: *type_off
    thinking_on: *type_on
    errors:
      - {status: [429], means: no_credit, match: exceeded_current_quota_error}

  ollama:
    dialect: ollama
    base_url: http://localhost:11434
    host_env: OLLAMA_HOST
    key_env: OLLAMA_API_KEY
    local: true
    start: ollama serve
    concurrency: 2 # it runs one at a time by default; a second keeps it fed
    context_tokens: 8192
    output: [grammar, schema, json, prompt]
    thinking_off: [{think: false}]
    thinking_on: [{think: true}]
    errors:
      - {status: [503], means: busy, match: server busy}

  llamacpp:
    alias: llama.cpp
    base_url: http://localhost:9931/v1
    key_env: LLAMA_API_KEY
    local: true
    start: llama-server -m MODEL.gguf --port 9931
    concurrency: 4
    output: [grammar, schema, json, prompt]
    thinking_off: &template_off [{chat_template_kwargs: {enable_thinking: false}}]
    thinking_on: &template_on [{chat_template_kwargs: {enable_thinking: true}}]
    errors:
      # Slots share one context and can overflow together; fewer at once will fit.
      - {status: [500], means: busy, match: context size has been exceeded}

  vllm:
    base_url: http://localhost:8000/v1
    key_env: VLLM_API_KEY
    local: true
    start: vllm serve MODEL
    concurrency: 32
    output: [grammar, schema, json, prompt]
    max_tokens_field: max_completion_tokens
    thinking_off: *template_off
    thinking_on: *template_on

  lmstudio:
    alias: lm-studio
    base_url: http://localhost:1234/v1
    key_env: LM_API_TOKEN
    local: true
    start: lms server start
    concurrency: 4
    output: [grammar, schema, prompt]
