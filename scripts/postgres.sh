#!/usr/bin/env bash
# Runs tests with their stores in PostgreSQL:
#
#     scripts/postgres.sh go test ./internal/store
#
# The command sees DENIZEN_TEST_POSTGRES, a folder that has initdb and postgres,
# with pgvector. The tests start servers of their own from it, on loopback.
set -euo pipefail
source "$(dirname "$0")/lib.sh"

(($# > 0)) || die "usage: $0 COMMAND [ARGUMENT]..."

# PostgreSQL refuses root, so root's tests run it as nobody, who cannot enter root's home.
((EUID != 0)) || cache=${DENIZEN_DEV_CACHE:-/var/cache/denizen-dev}
prefix=$cache/postgres-18-pgvector-0.8.1

if [[ -z ${DENIZEN_TEST_POSTGRES:-} && ! -x $prefix/bin/postgres ]]; then
	if ! have micromamba; then
		say "no PostgreSQL: set DENIZEN_TEST_POSTGRES to the folder of its programs, or install micromamba to have it installed from conda-forge"
		exec "$@"
	fi
	(umask 022 && conda_install "$prefix" postgresql=18 pgvector=0.8.1)
fi
DENIZEN_TEST_POSTGRES=${DENIZEN_TEST_POSTGRES:-$prefix/bin} exec "$@"
