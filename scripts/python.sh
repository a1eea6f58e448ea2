#!/usr/bin/env bash
# Prints the path of a Python that has pyarrow, for the example's test, making one if need be.
set -euo pipefail
source "$(dirname "$0")/lib.sh"

python=$cache/python/bin/python
if ! "$python" -c 'import pyarrow' 2>/dev/null; then
	say "installing pyarrow"
	python3 -m venv "$cache/python"
	"$python" -m pip install --quiet --disable-pip-version-check pyarrow >&2
fi
echo "$python"
