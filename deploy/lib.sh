# shellcheck shell=bash
# Shared by the three commands in this folder; source it.

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }
die() { say "$@"; exit 1; }

need_server() {
	((EUID == 0)) || die "run this as root, with sudo"
	command -v apt-get >/dev/null || die "this needs Debian or Ubuntu"
	[[ -d /run/systemd/system ]] || die "this needs systemd; for a container, see compose.yaml"
	umask 022
	cd / # where the postgres user may be
}

installed() { [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

# need_packages NAME... installs those that are missing. A new server is often still updating itself, so it waits for that.
need_packages() {
	local name missing=()
	for name; do installed "$name" || missing+=("$name"); done
	((${#missing[@]} > 0)) || return 0
	say "installing ${missing[*]}"
	apt-get update -qq
	DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=600 "${missing[@]}" >/dev/null
}

# put MODE SOURCE TARGET installs a file, and sets changed if it was not the same already.
changed=
put() {
	cmp --silent "$2" "$3" && return 0
	install -D --mode "$1" "$2" "$3.new"
	mv "$3.new" "$3" # whole or not at all, even over a running program
	# shellcheck disable=SC2034 # the commands read it
	changed=yes
}
