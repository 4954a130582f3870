#!/bin/sh
# `make install` and `make uninstall`. The folders come in the environment, so that any name will do.
#
#   install.sh install BUILD
#   install.sh uninstall
set -eu
umask 022

# Not every shell expands the tilde in PREFIX=~/games.
absolute() {
    case $1 in
    '' | /*) printf '%s' "$1" ;;
    \~ | \~/*) printf '%s' "$HOME${1#?}" ;;
    *) printf '%s' "$PWD/$1" ;;
    esac
}

root=$(absolute "${DESTDIR:-}")
bin=$(absolute "${BINDIR:?}")
data=$(absolute "${DATADIR:?}")
man=$(absolute "${MANDIR:?}")
doc=$(absolute "${DOCDIR:?}")

build=

# The folders that installing had to make. Only these are ever removed, and only when empty.
made=$root$data/sweepstone/folders

languages() {
    for file in "$1"/*.po; do
        [ ! -f "$file" ] || basename "$file" .po
    done
}

# A file of conf/, with its translations if the build could add them.
translated() {
    if [ -f "$build/$1" ]; then echo "$build/$1"; else echo "conf/$1"; fi
}

# Runs "COMMAND HOW SOURCE TARGET" for everything that is installed.
each_file() {
    "$1" program "$build/sweepstone" "$bin/sweepstone"
    "$1" link sweepstone "$bin/pbrain-sweepstone"
    "$1" entry "$(translated sweepstone.desktop)" "$data/applications/sweepstone.desktop"
    "$1" text "$(translated sweepstone.metainfo.xml)" \
        "$data/metainfo/local.sweepstone.sweepstone.metainfo.xml"
    "$1" text conf/sweepstone.svg "$data/icons/hicolor/scalable/apps/sweepstone.svg"
    "$1" text conf/completions/sweepstone.bash "$data/bash-completion/completions/sweepstone"
    "$1" text conf/completions/sweepstone.zsh "$data/zsh/site-functions/_sweepstone"
    "$1" text conf/completions/sweepstone.fish "$data/fish/vendor_completions.d/sweepstone.fish"
    for file in README COPYING conf/sweepstone.conf; do
        "$1" text "$file" "$doc/${file##*/}"
    done
    for file in man/*.[1-9]; do
        "$1" text "$file" "$man/man${file##*.}/${file##*/}"
    done
    "$1" link sweepstone-tools.6 "$man/man6/pbrain-sweepstone.6"
    for language in $(languages conf/po/manual); do
        "$1" translation "$build/man/$language/sweepstone.6" "$man/$language/man6/sweepstone.6"
    done
    for language in $(languages conf/po); do
        file=locale/$language/LC_MESSAGES/sweepstone.mo
        "$1" translation "$build/$file" "$data/$file"
    done
}

# Makes the folder of a file, and prints each one that was missing.
make_folders() {
    set -- "${1%/*}"
    [ -n "$1" ] && [ ! -d "$root$1" ] || return 0
    make_folders "$1"
    [ ! -d "$root$1" ] || return 0
    mkdir "$root$1" || exit 1
    printf '%s\n' "$1"
}

# A launcher's PATH may lack the program, so the entry gets its path, quoted if it has to be.
write_entry() {
    quoted=$(printf '%s' "$bin/sweepstone" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    case $quoted in *[!A-Za-z0-9/._-]*) quoted=\"$quoted\" ;; esac
    while IFS= read -r line; do
        case $line in
        Exec=*) printf 'Exec=%s%s\n' "$quoted" "${line#Exec=sweepstone}" ;;
        *) printf '%s\n' "$line" ;;
        esac
    done
}

put() {
    # A build without gettext's tools has no translations.
    [ "$1" != translation ] || [ -s "$2" ] || return 0
    make_folders "$3" >>"$made"
    rm -f "$root$3"
    case $1 in
    program) install -m 755 "$2" "$root$3" ;;
    text | translation) install -m 644 "$2" "$root$3" ;;
    link) ln -s "$2" "$root$3" ;;
    entry) write_entry <"$2" >"$root$3" ;;
    esac
}

remove() {
    rm -f "$root$3"
}

case ${1:-} in
install)
    build=$2
    [ -z "$root" ] || mkdir -p "$root"
    first=$(make_folders "$data/sweepstone/folders")
    [ -z "$first" ] || printf '%s\n' "$first" >>"$made"
    each_file put
    ;;
uninstall)
    each_file remove
    [ -f "$made" ] || exit 0
    folders=$(LC_ALL=C sort -r "$made")
    rm "$made"
    printf '%s\n' "$folders" | while IFS= read -r folder; do
        [ -z "$folder" ] || rmdir "$root$folder" 2>/dev/null || :
    done
    ;;
*)
    echo "usage: $0 install BUILD | uninstall" >&2
    exit 2
    ;;
esac
