#!/usr/bin/env bash
# Checks deploy/ without installing any of it: its scripts, its unit, and its nginx site in front of a real server.
set -euo pipefail
source "$(dirname "$0")/lib.sh"
cd "$(dirname "$0")/.."

for tool in shellcheck=0.11.0 nginx=1.31.1; do
	prefix=$cache/${tool/=/-}
	PATH=$PATH:$prefix/sbin:$prefix/bin
	have "${tool%=*}" || { have micromamba && conda_install "$prefix" "$tool"; } || die "install ${tool%=*}"
done
shellcheck --external-sources --source-path=SCRIPTDIR deploy/*.sh deploy/denizen-admin

if have systemd-analyze || apt_install systemd; then
	work=$(mktemp -d)
	trap 'rm -rf "$work"' EXIT
	sed 's|/usr/local/bin/denizen|/bin/true|' deploy/denizen.service >"$work/denizen.service" # the program must exist
	complaints=$(systemd-analyze verify "$work/denizen.service" 2>&1) || die "$complaints"
	[[ $complaints != *denizen.service* ]] || die "$complaints" # an unknown setting is only a warning
	systemd-analyze security --offline=true --threshold=20 "$work/denizen.service" | tail -n 1
else
	[[ -z ${CI:-} ]] || die "install systemd, to check the unit"
	say "no systemd-analyze, so the unit is not checked"
fi

go test -vet=off -count=1 -run Nginx ./internal/server
