#!/usr/bin/env bash
# Packs build/stage as build/doubloon_VERSION_ARCHITECTURE.deb. It needs no root.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

work=$PWD/build/deb
root=$work/debian/doubloon # where dpkg's tools expect it
share=$root/usr/share doc=$root/usr/share/doc/doubloon
version=$(build/stage/bin/doubloon --version | awk '{ print $NF }')
maintainer=$(sed -n 's/^Maintainer: //p' packaging/debian/control)
export SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || stat -c %Y go.mod)}

rm -rf "$work" build/doubloon_*.deb
# /usr/games, and with it the section "games", is not on every PATH; /usr/bin is.
DESTDIR=$root PREFIX=/usr packaging/install.sh install
mv "$share/zsh/site-functions" "$share/zsh/vendor-completions"
install -D -m 644 packaging/debian/lintian-overrides "$share/lintian/overrides/doubloon"

# Debian keeps all licences in one file, and has the Apache licence already.
{
	cat "$doc/LICENSE"
	echo
	awk '/^==== / { apache = 0 }
		/^ *Apache License$/ { apache = 1; print "Apache License 2.0: see /usr/share/common-licenses/Apache-2.0\n" }
		!apache' "$doc/THIRD-PARTY-LICENSES"
} >"$doc/copyright"
rm "$doc/LICENSE" "$doc/THIRD-PARTY-LICENSES"

cp packaging/debian/control "$work/debian/"
cat >"$work/debian/changelog" <<END
doubloon ($version) unstable; urgency=medium

  * Doubloon $version.

 -- $maintainer  $(date --utc --rfc-email --date "@$SOURCE_DATE_EPOCH")
END
cp "$work/debian/changelog" "$doc/"
gzip -9n "$doc/changelog" "$share/man/man6/doubloon.6"

cd "$work"
mkdir "$root/DEBIAN"
dpkg-shlibdeps --warnings=0 "$root/usr/bin/doubloon"
dpkg-gencontrol -P"$root"
(cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group -Zxz --build "$root" .. >/dev/null
cd ..
echo "Install it with: sudo apt install ./build/$(echo doubloon_*.deb)"
