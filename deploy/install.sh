#!/usr/bin/env bash
# Second of three: installs or upgrades Denizen as a service on loopback, with tokens.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
# shellcheck source=lib.sh
source "$here/lib.sh"

(($# <= 1)) || die "usage: $0 [PROGRAM]"
program=$(realpath --canonicalize-missing "${1:-$here/../denizen}") # where a release's archive has it
need_server
"$program" --version >/dev/null 2>&1 || die "$program is not a Denizen that runs here; give the path of one"
installed postgresql || die "run $here/prepare.sh first"

id denizen >/dev/null 2>&1 || useradd --system --user-group --home-dir /var/lib/denizen --shell /usr/sbin/nologin denizen
install -d --mode 750 --group denizen /etc/denizen

token() { head -c 24 /dev/urandom | base64 | tr '+/' '-_'; }
settings=/etc/denizen/denizen.env
if [[ ! -e $settings ]]; then
	install --mode 600 /dev/stdin $settings <<SETTINGS
# Add providers' keys here, as OPENAI_API_KEY='…', and then: systemctl restart denizen
DENIZEN_DB='postgres://denizen@/denizen?host=/var/run/postgresql'
DENIZEN_CONFIG=/etc/denizen/config.yaml
DENIZEN_TOKEN=$(token)
DENIZEN_READ_TOKEN=$(token)
SETTINGS
fi
[[ -e /etc/denizen/config.yaml ]] || install --mode 640 --group denizen /dev/null /etc/denizen/config.yaml

put 755 "$here/denizen-admin" /usr/local/sbin/denizen-admin
put 755 "$program" /usr/local/bin/denizen
put 644 "$here/denizen.service" /etc/systemd/system/denizen.service
systemctl daemon-reload
systemctl enable --quiet denizen
systemctl "${changed:+re}start" denizen

curl --fail --silent --retry 15 --retry-delay 1 --retry-connrefused --noproxy '*' --output /dev/null http://127.0.0.1:7420/healthz ||
	die "the service does not answer; see: journalctl -u denizen"
/usr/local/sbin/denizen-admin storage
say "Denizen serves 127.0.0.1:7420, and its tokens are in $settings; next: $here/publish.sh DOMAIN EMAIL"
