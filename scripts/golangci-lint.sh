#!/usr/bin/env bash
# Runs the pinned golangci-lint with the given arguments, installing it first if need be.
set -euo pipefail
source "$(dirname "$0")/lib.sh"

version=2.12.2
prefix=$cache/golangci-lint-$version

if [[ ! -x $prefix/bin/golangci-lint ]]; then
	# A ready-made build saves minutes of compiling.
	if ! { have micromamba && conda_install "$prefix" "golangci-lint=$version"; }; then
		say "building golangci-lint $version"
		GOBIN=$prefix/bin go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$version"
	fi
fi
exec "$prefix/bin/golangci-lint" "$@"
