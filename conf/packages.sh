#!/bin/sh
# What Sweepstone needs from the system. The groups are game, language (without which the game is
# in English), test, lint, real (terminals), package, deb, fuzz, bench and pictures.
#
#   packages.sh check GROUP...      name the packages that are missing, and fail if any is
#                                   missing or too old
#   packages.sh install GROUP...    install them
#   packages.sh cflags|libs GROUP   print the flags for the group's libraries
#   packages.sh ldflags             print the flag that packs relocations, if it works here
set -eu

: "${CC:=cc}" "${PKG_CONFIG:=pkg-config}"

# The oldest version of each library that works.
oldest() {
    case $1 in
    ncursesw) echo 6.1 ;;
    libconfuse) echo 3.2 ;;
    esac
}

# A need, then the packages that meet it, with commas between several and a dash for none.
table() {
    cat <<TABLE
game compiler -            gcc,libc6-dev   gcc               gcc        gcc
game program  make         make            make              make       make
game program  $PKG_CONFIG  pkg-config      pkgconf-pkg-config pkgconf   pkgconf
game library  panelw       libncurses-dev  ncurses-devel     ncurses    ncurses
game library  ncursesw     libncurses-dev  ncurses-devel     ncurses    ncurses
game library  libconfuse   libconfuse-dev  libconfuse-devel  confuse    confuse
game library  zlib         zlib1g-dev      zlib-devel        zlib       zlib
game header   libintl.h    libc6-dev       glibc-devel       glibc      gettext
language program msgfmt    gettext         gettext           gettext    gettext
language program po4a      po4a            po4a              po4a       po4a
test library  cmocka       libcmocka-dev   libcmocka-devel   cmocka     cmocka
test library  vterm        libvterm-dev    libvterm-devel    libvterm   libvterm
test program  timeout      coreutils       coreutils         coreutils  coreutils
test charmap  GBK          locales         glibc-locale-source glibc    -
lint program  ${CLANG_FORMAT:-clang-format} clang-format clang-tools-extra clang clang-format
lint program  ${CLANG_TIDY:-clang-tidy}     clang-tidy   clang-tools-extra clang llvm
lint program  shellcheck   shellcheck      ShellCheck        shellcheck shellcheck
lint program  mandoc       mandoc          mandoc            mandoc     mandoc
lint program  xgettext     gettext         gettext           gettext    gettext
lint program  po4a         po4a            po4a              po4a       po4a
real program  xterm        xterm           xterm             xterm      xterm
real program  Xvfb         xvfb,xfonts-base xorg-x11-server-Xvfb xorg-server-xvfb xorg-server
real program  xauth        xauth           xorg-x11-xauth    xorg-xauth xauth
real program  xdotool      xdotool         xdotool           xdotool    xdotool
real program  kitty        kitty,libgl1,libgl1-mesa-dri,libglx-mesa0,fonts-dejavu-core kitty kitty kitty
real program  tmux         tmux            tmux              tmux       tmux
real program  screen       screen          screen            screen     screen
real program  sshd         openssh-server  openssh-server    openssh    openssh
real program  ssh          openssh-client  openssh-clients   openssh    openssh
package program git        git             git               git        git
package program man        man-db          man-db            man-db     man-db
package program desktop-file-validate desktop-file-utils desktop-file-utils desktop-file-utils desktop-file-utils
package program appstreamcli appstream     appstream         appstream  appstream
deb program   dh           debhelper       debhelper         debhelper  debhelper
fuzz fuzzer   ${FUZZ_CC:-clang} clang,libclang-rt-dev clang,compiler-rt clang,compiler-rt llvm
bench program freesweep    freesweep       freesweep         freesweep  freesweep
pictures program import    imagemagick     ImageMagick       imagemagick imagemagick
bench program sgt-mines    sgt-puzzles     puzzles           puzzles    puzzles
TABLE
}

have() {
    command -v "$1" >/dev/null 2>&1
}

# A compiler can be there without the libraries that its sanitizers need.
links_fuzzer() {
    echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
        "$1" -fsanitize=fuzzer,address,undefined -x c -o /dev/null - >/dev/null 2>&1
}

# libc_has HEADER CALL: whether the call links without another library.
libc_has() {
    printf '#include <%s>\nint main(void) { return !%s; }\n' "$1" "$2" |
        $CC -x c -o /dev/null - >/dev/null 2>&1
}

# Whether a program that is linked with a flag runs. A linker may know more than the loader does.
# shellcheck disable=SC2086 # the flags are split on purpose
runs_with() (
    folder=$(mktemp -d)
    trap 'rm -r "$folder"' EXIT
    echo 'int n, *volatile p = &n; int main(void) { return p != &n; }' |
        $CC ${LDFLAGS:-} -Wl,--fatal-warnings "$1" -x c -o "$folder/trial" - && "$folder/trial"
) >/dev/null 2>&1

# Homebrew and the BSDs keep libintl beside gettext's programs, where compilers do not look.
intl_flag() {
    if ! libc_has libintl.h 'gettext("")' && have gettext; then
        program=$(command -v gettext)
        echo "$1${program%/bin/*}/$2"
    fi
}

has_header() {
    # shellcheck disable=SC2046 # there may be no flag
    echo "#include <$1>" | $CC $(intl_flag -I include) -E - >/dev/null 2>&1
}

# The tests build locales from glibc's sources. Other systems come with them built.
has_charmap() {
    [ -e "/usr/share/i18n/charmaps/$1.gz" ] || ! getconf GNU_LIBC_VERSION >/dev/null 2>&1
}

is_met() {
    case $1 in
    compiler) echo '#include <stdio.h>' | $CC -E - >/dev/null 2>&1 ;;
    header) has_header "$2" ;;
    charmap) has_charmap "$2" ;;
    fuzzer) links_fuzzer "$2" ;;
    program) have "$2" || have "g$2" || [ -x "/usr/sbin/$2" ] || [ -x "/usr/games/$2" ] ;;
    library) "$PKG_CONFIG" --exists "$2" 2>/dev/null ;;
    esac
}

# Prints the missing packages of the given groups on one line, by this system's names.
missing() {
    table | while read -r group kind name apt dnf pacman brew; do
        case " $* " in *" $group "*) ;; *) continue ;; esac
        is_met "$kind" "$name" && continue
        case $manager in
        dnf) echo "$dnf" ;;
        pacman) echo "$pacman" ;;
        brew) echo "$brew" ;;
        *) echo "$apt" ;;
        esac
    done | tr , '\n' | sort -u | paste -s -d ' ' -
}

libraries() {
    table | while read -r group kind name _; do
        if [ "$group $kind" = "$1 library" ]; then echo "$name"; fi
    done
}

check_versions() {
    for group; do
        for library in $(libraries "$group"); do
            needed=$(oldest "$library")
            if [ -n "$needed" ] && ! "$PKG_CONFIG" --atleast-version="$needed" "$library"; then
                found=$("$PKG_CONFIG" --modversion "$library")
                echo "Sweepstone needs $library $needed or later, but this is $found." >&2
                echo "Install a newer one, and name its pkgconfig folder in PKG_CONFIG_PATH." >&2
                exit 1
            fi
        done
    done
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif have sudo; then
        sudo "$@"
    else
        echo "There is no sudo here. As root, run: $*" >&2
        exit 1
    fi
}

install_packages() {
    echo "Installing $*"
    case $manager in
    apt-get)
        as_root apt-get -qq update || echo "Trying with the package lists as they are." >&2
        as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -y --no-install-recommends \
            install "$@"
        ;;
    dnf) as_root dnf -y install "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    *)
        echo "No apt, dnf, pacman or brew here. Install your system's match for: $*" >&2
        exit 1
        ;;
    esac
}

manager=
for candidate in brew pacman dnf apt-get; do
    if have $candidate; then manager=$candidate; fi
done

# Homebrew keeps its ncurses out of the way of the system's older one.
if [ "$manager" = brew ]; then
    PKG_CONFIG_PATH=${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$(brew --prefix)/opt/ncurses/lib/pkgconfig
    export PKG_CONFIG_PATH
fi

action=${1:-}
[ $# -eq 0 ] || shift

# shellcheck disable=SC2046,SC2086 # lists of names are split on purpose
case $action in
check)
    packages=$(missing "$@")
    if [ -z "$packages" ]; then
        check_versions "$@"
        exit 0
    fi
    echo "Missing packages: $packages" >&2
    case $* in
    game | language | test) echo "Run 'make deps' to install them." >&2 ;;
    deb) echo "Run 'make deps deb' to install them." >&2 ;;
    *) echo "Run 'sh conf/packages.sh install $*' to install them." >&2 ;;
    esac
    exit 1
    ;;
install)
    packages=$(missing "$@")
    [ -z "$packages" ] || install_packages $packages
    ;;
cflags)
    # The Makefile chooses the level of POSIX; ncurses would ask for an older one.
    "$PKG_CONFIG" --cflags $(libraries "$1") 2>/dev/null |
        sed -E 's/-D_(XOPEN|POSIX_C)_SOURCE[^ ]*//g'
    [ "$1" != game ] || intl_flag -I include
    ;;
libs)
    "$PKG_CONFIG" --libs $(libraries "$1")
    if [ "$1" = game ]; then
        libc_has iconv.h 'iconv_open("", "")' || echo -liconv
        libc_has libintl.h 'gettext("")' || echo "$(intl_flag -L lib) -lintl"
    fi
    ;;
ldflags)
    packed=-Wl,-z,pack-relative-relocs
    if runs_with $packed; then echo $packed; fi
    ;;
*)
    echo "usage: $0 check|install|cflags|libs GROUP... | ldflags" >&2
    exit 2
    ;;
esac
