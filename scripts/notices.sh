#!/usr/bin/env bash
# Prints the licences and notices of everything that is built into the program and its console.
set -euo pipefail
source "$(dirname "$0")/lib.sh"
cd "$(dirname "$0")/.."

folders() {
	echo "Go $(go env GOROOT)"
	for system in linux darwin windows; do
		GOOS=$system go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/denizen
	done
	(cd web && npm ls --omit=dev --all --parseable) | sed -n 's|.*/node_modules/\(.*\)|\1 &|p'
}

folders | sort -u | while read -r name folder; do
	printf '\n======== %s\n\n' "$name"
	texts=$(find "$folder" -maxdepth 1 -type f \( -iname '*licen[cs]e*' -o -iname 'notice*' -o -iname 'copying*' \) -exec cat {} +)
	[[ -n $texts ]] || texts=$(grep -sm1 '"license"' "$folder/package.json") || die "$name states no licence"
	printf '%s\n' "$texts"
done
