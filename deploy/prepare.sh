#!/usr/bin/env bash
# First of three: gives a bare Debian or Ubuntu server swap, and PostgreSQL with a database for Denizen.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
# shellcheck source=lib.sh
source "$here/lib.sh"

(($# == 0)) || die "usage: $0"
need_server

add_swap() {
	local file=/swapfile
	if systemd-detect-virt --quiet --container; then
		say "a container cannot have swap of its own"
	elif [[ -z $(swapon --show --noheadings) ]]; then
		if [[ ! -e $file ]]; then
			say "making 2 GB of swap"
			(umask 077 && dd if=/dev/zero of=$file.new bs=1M count=2048 status=none)
			mkswap $file.new >/dev/null
			mv $file.new $file
		fi
		swapon $file
		grep -q "^${file}[[:space:]]" /etc/fstab || printf '\n%s none swap sw 0 0\n' $file >>/etc/fstab
		# Some clouds' images set 0, which leaves swap all but unused.
		echo 'vm.swappiness = 10' >/etc/sysctl.d/zz-denizen.conf
		echo 10 >/proc/sys/vm/swappiness
	fi
}

add_swap
need_packages ca-certificates curl postgresql
version=$(pg_lsclusters --no-header | awk '$2 == "main" && $3 == 5432 { print $1 }')
[[ -n $version ]] || die "PostgreSQL has no cluster named main on port 5432; see pg_lsclusters"
vector=postgresql-$version-pgvector
if installed "$vector" || [[ $(LC_ALL=C apt-cache policy "$vector") == *"Candidate: "[0-9]* ]]; then
	need_packages "$vector"
else
	say "this system has no pgvector; searches will find the same without it"
fi

put 644 "$here/postgresql.conf" "/etc/postgresql/$version/main/conf.d/denizen.conf"
systemctl "${changed:+re}start" "postgresql@$version-main"

# The role has no password: only this machine's denizen user can connect as it.
runuser -u postgres -- psql --quiet --no-psqlrc --set ON_ERROR_STOP=1 <<'SQL'
SELECT 'CREATE ROLE denizen LOGIN' WHERE NOT EXISTS (SELECT FROM pg_roles WHERE rolname = 'denizen') \gexec
SELECT 'CREATE DATABASE denizen OWNER denizen TEMPLATE template0 ENCODING UTF8 LOCALE ''C'''
WHERE NOT EXISTS (SELECT FROM pg_database WHERE datname = 'denizen') \gexec
\connect denizen
SELECT 'CREATE EXTENSION vector' FROM pg_available_extensions WHERE name = 'vector' AND installed_version IS NULL \gexec
SQL
say "PostgreSQL $version is ready; next: $here/install.sh"
