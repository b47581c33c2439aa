#!/usr/bin/env bash
# Installs into scratch folders, and uninstalls again.
# shellcheck source=packaging/checks/common.bash
source "$(dirname "$0")/common.bash"

destination="$scratch/a folder"
mkdir -p "$destination/usr/bin"
echo other >"$destination/usr/bin/other"

# A "go" that fails shows that installing compiles nothing.
mkdir "$scratch/bin"
ln -s /bin/false "$scratch/bin/go"
install_privately() (umask 077 && PATH=$scratch/bin:$PATH make install DESTDIR="$destination" PREFIX=/usr)

check "make install needs no Go after make" install_privately
check "it installs all that was staged" diff -r --exclude other build/stage "$destination/usr"
check "everyone can read it, whatever the umask" silent find "$destination/usr/share" ! -perm -o=r
check "make uninstall succeeds" make uninstall DESTDIR="$destination" PREFIX=/usr
check "it removes our files and no others" test "$(find "$destination" ! -type d)" = "$destination/usr/bin/other"

home="$scratch/my home"
launcher=$home/.local/share/applications/games.Doubloon.desktop
check "PREFIX may start with a tilde" env HOME="$home" make install 'PREFIX=~/.local'
check "the launcher then names the program in full" grep -Fx "Exec=\"$home/.local/bin/doubloon\" mines --continue" "$launcher"
check "and is still valid" silent desktop-file-validate "$launcher"
check "saves open with it" grep x-doubloon-save=games.Doubloon.desktop "${launcher%/*}/mimeinfo.cache"
check "uninstalling there succeeds" make uninstall PREFIX="$home/.local"
check "and leaves no trace in the caches" fails grep -rqi doubloon "$home"
check "a relative PREFIX is refused" prints 'absolute path' fails make install DESTDIR="$scratch/" PREFIX=here
