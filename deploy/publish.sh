#!/usr/bin/env bash
# Last of three: puts nginx in front of Denizen, with a certificate from Let's Encrypt or one of your own.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
# shellcheck source=lib.sh
source "$here/lib.sh"

case $# in
2) email=$2 ;;
3) email='' certificate=$(realpath --no-symlinks "$2") key=$(realpath --no-symlinks "$3") ;;
*) die "usage: $0 DOMAIN EMAIL, which accepts Let's Encrypt's terms, or $0 DOMAIN CERTIFICATE KEY" ;;
esac
domain=${1,,}
[[ $domain =~ ^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$ ]] || die "\"$1\" is not a domain; write it as denizen.example.org"
if (($# == 2)); then
	[[ $email == ?*@?*.?* ]] || die "\"$email\" is not an email address"
	certificate=/etc/letsencrypt/live/$domain/fullchain.pem key=/etc/letsencrypt/live/$domain/privkey.pem
else
	[[ -f $certificate && -f $key && $certificate$key =~ ^[[:alnum:]/._-]+$ ]] || die "the certificate and key must be files, with only letters, digits and / . _ - in their paths"
fi
need_server
[[ -e /etc/denizen/denizen.env ]] || die "run $here/install.sh first"
need_packages nginx ${email:+certbot}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# enable_site NAME fills in nginx/NAME.conf. If nginx refuses it, what was there stays.
enable_site() {
	local site=/etc/nginx/conf.d/denizen-$1.conf
	sed -e "s|@DOMAIN@|$domain|; s|@CERTIFICATE@|$certificate|; s|@KEY@|$key|" "$here/nginx/$1.conf" >"$work/new"
	[[ -e /proc/net/if_inet6 ]] || sed -i '/listen \[::\]/d' "$work/new"
	[[ ! -e $site ]] || cp "$site" "$work/$1"
	put 644 "$work/new" "$site"
	if ! nginx -t -q; then
		rm "$site"
		[[ ! -e $work/$1 ]] || cp "$work/$1" "$site"
		die "nginx refused $site, so it is as it was"
	fi
	systemctl reload-or-restart nginx
}

if command -v ufw >/dev/null && [[ $(LC_ALL=C ufw status) == "Status: active"* ]]; then
	ufw allow 80,443/tcp >/dev/null
fi
install -d /var/www/denizen-acme
enable_site http
if [[ -n $email ]]; then
	# Certbot's own timer renews it.
	certbot certonly --quiet --non-interactive --agree-tos --email "$email" --keep-until-expiring --cert-name "$domain" --domain "$domain" \
		--webroot --webroot-path /var/www/denizen-acme --deploy-hook 'systemctl reload nginx' ||
		die "no certificate: $domain must lead to this server, with ports 80 and 443 open in the cloud's firewall"
fi
enable_site https

token() { sed -n "s/^$1=//p" /etc/denizen/denizen.env | tr -d "'\""; }
echo "To steer: https://$domain/?token=$(token DENIZEN_TOKEN)"
echo "To watch: https://$domain/?token=$(token DENIZEN_READ_TOKEN)"
