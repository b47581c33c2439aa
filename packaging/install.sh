#!/usr/bin/env bash
# Copies build/stage to $DESTDIR$PREFIX, or removes it from there:
# install.sh install|uninstall. Neither needs Go, and removing needs no build.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

fail() {
	echo "$1" >&2
	exit 1
}

prefix=${PREFIX:-/usr/local}
prefix=${prefix/#\~\//$HOME/} # some shells leave the tilde of PREFIX=~/.local
[[ $prefix == /* ]] || fail "PREFIX must be an absolute path, not $prefix"
[[ $prefix != *[\"\`\$\\%\&\|]* ]] || fail "A launcher cannot start a program in $prefix: choose a PREFIX without \" \` \$ \\ % & |"
prefix=${prefix%/}
root=${DESTDIR-}$prefix

desktop_file=share/applications/games.Doubloon.desktop
installed=(
	bin/doubloon
	"$desktop_file"
	share/bash-completion/completions/doubloon
	share/doc/doubloon
	share/fish/vendor_completions.d/doubloon.fish
	share/icons/hicolor/scalable/apps/games.Doubloon.svg
	share/icons/hicolor/symbolic/apps/games.Doubloon-symbolic.svg
	share/man/man6/doubloon.6
	share/metainfo/games.doubloon.desktop.metainfo.xml
	share/mime/packages/games.Doubloon.xml
	share/zsh/site-functions/_doubloon
)

check_access() {
	local folder=$root/bin
	while [[ ! -e $folder ]]; do folder=$(dirname "$folder"); done
	[[ -w $folder ]] || fail "You may not write to $folder. Try \"sudo make $1\", or \"make $1 PREFIX=~/.local\"."
}

remove_files() {
	local path
	for path in "${installed[@]}"; do rm -rf "${root:?}/$path"; done
}

copy_files() {
	(cd build/stage && find "${installed[@]}" -type f) | while read -r path; do
		install -D -m 644 "build/stage/$path" "$root/$path"
	done
	chmod 755 "$root/bin/doubloon"
	# Any other prefix may be missing from the launcher's PATH.
	if [[ $prefix != /usr && $prefix != /usr/local ]]; then
		sed -i "s|^Exec=doubloon|Exec=\"$prefix/bin/doubloon\"|" "$root/$desktop_file"
	fi
}

# refresh PROGRAM [FLAG...] FOLDER updates one of the desktop's caches, if it has that cache.
refresh() {
	if hash "$1" 2>/dev/null && [[ -d ${!#} ]]; then "$@"; fi
}

refresh_caches() {
	refresh update-desktop-database -q "$root/share/applications"
	XDG_DATA_DIRS=$root/share refresh update-mime-database "$root/share/mime"
	# A cache that nobody else maintains would hide the icons that others install later.
	if [[ -e $root/share/icons/hicolor/icon-theme.cache ]]; then
		refresh gtk-update-icon-cache -qtf "$root/share/icons/hicolor"
	fi
}

action=${1-}
[[ $action == install || $action == uninstall ]] || fail "usage: install.sh install|uninstall"
check_access "$action"
remove_files # also before installing: an older release may have had other pages
if [[ $action == install ]]; then copy_files; fi
if [[ -z ${DESTDIR-} ]]; then
	refresh_caches
	echo "Doubloon is ${action}ed: $root/bin/doubloon"
fi
