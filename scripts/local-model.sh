#!/usr/bin/env bash
# Runs a command against a real language model on this machine:
#
#     scripts/local-model.sh go test -run RealModel ./...
#
# The command sees OLLAMA_BASE_URL, a private Ollama server that lives as long
# as the command does, and DENIZEN_TEST_MODEL, a value for --model.
# SMOLLM2_SIZE picks the model: 135M (the default), 360M or 1.7B.
set -euo pipefail
scripts=$(dirname "$0")
source "$scripts/lib.sh"

(($# > 0)) || die "usage: $0 COMMAND [ARGUMENT]..."

size=${SMOLLM2_SIZE:-135M}
case $size in
135M | 135m) model=smollm2-135m repo=SmolLM2-135M-Instruct quantisation=q8_0 ;;
360M | 360m) model=smollm2-360m repo=SmolLM2-360M-Instruct quantisation=q8_0 ;;
1.7B | 1.7b) model=smollm2-1.7b repo=SmolLM2-1.7B-Instruct quantisation=q4_K_M ;;
*) die "SMOLLM2_SIZE is \"$size\"; use 135M, 360M or 1.7B" ;;
esac

ollama_version=0.24.0
ollama=$cache/ollama-$ollama_version/bin/ollama
if have ollama; then
	ollama=$(command -v ollama)
elif [[ ! -x $ollama ]]; then
	if ! have micromamba; then
		say "no real model: install Ollama (its ollama command), or micromamba to have it installed from conda-forge"
		exec env -u OLLAMA_BASE_URL -u DENIZEN_TEST_MODEL "$@"
	fi
	conda_install "${ollama%/bin/ollama}" "ollama=$ollama_version=cpu*"
fi

mkdir -p "$cache/models"
work=$(mktemp -d "$cache/run.XXXXXX")
server=
clean_up() {
	if [[ -n $server ]] && kill "$server" 2>/dev/null; then
		wait "$server" || true
	fi
	rm -rf "$work"
}
trap clean_up EXIT

# start_server sets server and address. Port 0 leaves the choice to the system.
# HOME keeps the server away from the user's own Ollama settings, and NOPRUNE
# from the files that another run of this script is still importing.
# Flash attention is slower on a CPU.
start_server() {
	touch "$work/server.log"
	HOME=$work OLLAMA_HOST=127.0.0.1:0 OLLAMA_MODELS=$cache/models OLLAMA_NO_CLOUD=1 OLLAMA_NOPRUNE=1 \
		OLLAMA_FLASH_ATTENTION=0 "$ollama" serve >"$work/server.log" 2>&1 &
	server=$!
	for _ in {1..300}; do
		address=$(sed -n 's/.*Listening on \(127\.0\.0\.1:[0-9]*\).*/\1/p' "$work/server.log")
		[[ -z $address ]] || return 0
		kill -0 "$server" 2>/dev/null || break
		sleep 0.1
	done
	cat "$work/server.log" >&2
	die "Ollama did not start"
}

client() { OLLAMA_HOST=$address "$ollama" "$@"; }

import_model() {
	say "downloading $repo"
	mkdir "$work/weights"
	for file in config.json generation_config.json special_tokens_map.json tokenizer.json tokenizer_config.json model.safetensors; do
		curl --fail --silent --show-error --location --retry 3 --output "$work/weights/$file" \
			"https://huggingface.co/HuggingFaceTB/$repo/resolve/main/$file"
	done
	say "importing it as $model"
	cp "$scripts/smollm2.Modelfile" "$work/weights/Modelfile"
	if ! client create "$model" --quantize "$quantisation" --file "$work/weights/Modelfile" >"$work/import.log" 2>&1; then
		tail -n 5 "$work/import.log" >&2
		die "Ollama could not import $repo"
	fi
	rm -r "$work/weights"
}

start_server
client show "$model" >/dev/null 2>&1 || import_model
OLLAMA_BASE_URL=http://$address DENIZEN_TEST_MODEL=ollama/$model "$@"
