#!/usr/bin/env bash
# Runs Schemathesis against a scratch server that holds a run of each world and an experiment:
#
#     scripts/fuzz-api.sh [OPTION OF st run]...
#
# It needs Linux, and st (pip install schemathesis). All of it runs in a network
# namespace with only loopback, where the one model is the meter.
set -euo pipefail
source "$(dirname "$0")/lib.sh"
cd "$(dirname "$0")/.."

if [[ -z ${FUZZ_SCRATCH:-} ]]; then
	have st || die "st is missing: pip install schemathesis"
	scratch=$(mktemp -d)
	trap 'rm -rf "$scratch"' EXIT
	go build -o "$scratch/denizen" ./cmd/denizen
	go build -o "$scratch/meter" ./internal/modelmeter/cmd
	unshare --net --map-root-user env -i PATH="$PATH" HOME="$scratch" TMPDIR="$scratch" FUZZ_SCRATCH="$scratch" scripts/fuzz-api.sh "$@"
	exit
fi

export SCHEMATHESIS_HOOKS=$PWD/scripts/fuzz_api_hooks.py PYTHONDONTWRITEBYTECODE=1 OPENAI_BASE_URL=http://127.0.0.1:7421/v1
cd "$FUZZ_SCRATCH"
ip link set lo up
trap 'jobs -p | xargs -r kill; wait' EXIT
./meter -port 7421 -lifetime 24h >/dev/null &
for world in city social hamlet; do
	./denizen run "$world" --name "$world" --agents 8 --ticks 3 --model openai/meter --embedder lexical >/dev/null
done
./denizen run city --name spare-run --ticks 1 >/dev/null
for name in trial spare-experiment; do
	./denizen compare city --name "$name" --arm recession --agents 20 --ticks 3 --replicates 2 >/dev/null
done
./denizen serve --addr 127.0.0.1:7420 --embedder lexical 2>server.log &

# What is left out makes the server connect to an address, or look for one.
st run http://127.0.0.1:7420/openapi.json --wait-for-schema 10 \
	--exclude-operation-id-regex '^(connectProvider|disconnectProvider|listInstalled|discoverModels|testModel)$' \
	--checks not_a_server_error,status_code_conformance,content_type_conformance,response_headers_conformance,response_schema_conformance \
	--phases coverage,fuzzing --max-examples 25 --suppress-health-check all "$@" || {
	tail -n 40 server.log
	exit 1
}
