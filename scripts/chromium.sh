#!/usr/bin/env bash
# Prints the path of a Chromium for the console's tests: CHROMIUM, or one on PATH.
# With neither, it installs Debian's if it may.
set -euo pipefail
source "$(dirname "$0")/lib.sh"

for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome; do
	command -v "$name" && exit
done
{ have apt-get && ((EUID == 0)); } || die "install Chromium, or set CHROMIUM to a browser's path"
say "installing chromium from Debian"
{ apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium; } >&2
command -v chromium
