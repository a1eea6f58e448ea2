#!/usr/bin/env bash
# Prints the path of a Chromium for the console's tests: CHROMIUM, or one on PATH.
# With neither, it installs Debian's if it may.
set -euo pipefail
source "$(dirname "$0")/lib.sh"

for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome; do
	command -v "$name" && exit
done
apt_install chromium || die "install Chromium, or set CHROMIUM to a browser's path"
command -v chromium
