# Dollars per million tokens, at the standard tier and for prompts short of any
# long-context rate. A model that could not be checked is left out.
openai/gpt-4o-mini: {input: 0.15, cached: 0.075, output: 0.60}
openai/gpt-4.1: {input: 2, cached: 0.50, output: 8}
openai/o3: {input: 2, cached: 0.50, output: 8}
openai/gpt-5: {input: 1.25, cached: 0.125, output: 10}
openai/gpt-5-mini: {input: 0.25, cached: 0.025, output: 2}
openai/gpt-5-nano: {input: 0.05, cached: 0.005, output: 0.40}
openai/gpt-5.4: {input: 2.50, cached: 0.25, output: 15}
openai/gpt-5.4-mini: {input: 0.75, cached: 0.075, output: 4.50}
openai/gpt-5.4-nano: {input: 0.20, cached: 0.02, output: 1.25}
openai/gpt-5.5: {input: 5, cached: 0.50, output: 30}

anthropic/claude-haiku-4-5: {input: 1, cached: 0.10, cache_write: 1.25, output: 5}
anthropic/claude-sonnet-4-5: {input: 3, cached: 0.30, cache_write: 3.75, output: 15}
anthropic/claude-sonnet-4-6: {input: 3, cached: 0.30, cache_write: 3.75, output: 15}
anthropic/claude-sonnet-5: {input: 2, cached: 0.20, cache_write: 2.50, output: 10}
anthropic/claude-opus-4-6: {input: 5, cached: 0.50, cache_write: 6.25, output: 25}
anthropic/claude-opus-4-7: {input: 5, cached: 0.50, cache_write: 6.25, output: 25}
anthropic/claude-opus-4-8: {input: 5, cached: 0.50, cache_write: 6.25, output: 25}
anthropic/claude-opus-5: {input: 5, cached: 0.50, cache_write: 6.25, output: 25}
anthropic/claude-fable-5: {input: 10, cached: 1, cache_write: 12.50, output: 50}
# Cache rates here are the provider's usual multiples of the input price, 0.1 and 1.25.
anthropic/claude-haiku-5-5: {input: 0.10, cached: 0.01, cache_write: 0.125, output: 0.50}
anthropic/claude-sonnet-5-5: {input: 2, cached: 0.20, cache_write: 2.50, output: 10}
anthropic/claude-opus-5-5: {input: 4, cached: 0.40, cache_write: 5, output: 20}

gemini/gemini-2.5-flash-lite: {input: 0.10, cached: 0.01, output: 0.40}
gemini/gemini-2.5-flash: {input: 0.30, cached: 0.03, output: 2.50}
gemini/gemini-2.5-pro: {input: 1.25, cached: 0.125, output: 10}
gemini/gemini-3.5-flash: {input: 1.50, cached: 0.15, output: 9}

groq/llama-3.1-8b-instant: {input: 0.05, output: 0.08}
groq/llama-3.3-70b-versatile: {input: 0.59, output: 0.79}
groq/openai/gpt-oss-120b: {input: 0.15, output: 0.60}
together/openai/gpt-oss-120b: {input: 0.15, output: 0.60}
