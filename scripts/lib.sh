# Shared by the scripts in this folder; source it.

# Tools and models live outside the checkout, so every clone shares them.
cache=${DENIZEN_DEV_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/denizen-dev}

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }

# conda_install PREFIX SPEC... installs conda-forge packages, with their programs in PREFIX/bin.
conda_install() {
	say "installing ${*:2} from conda-forge"
	micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
}

# apt_install PACKAGE installs one of Debian's, and fails if it may not.
apt_install() {
	have apt-get && ((EUID == 0)) || return
	say "installing $1 from Debian"
	{ apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$1"; } >&2
}
