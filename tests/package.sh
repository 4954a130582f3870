#!/bin/sh
# `make test-package`: from a tarball and from a clone, build, install, play and uninstall.
# shellcheck disable=SC2317 # the steps are called by name
set -u
unset MAKEFLAGS MAKELEVEL MFLAGS PREFIX DESTDIR BINDIR DATADIR MANDIR DOCDIR MANPATH
unset CFLAGS CPPFLAGS LDFLAGS GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE

source=$PWD
work=$(mktemp -d) || exit 1
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

tree="$work/from tarball"
prefix="$work/Ada's \"own\" games"
stage="$work/a stage"
plays='mines/top_ten gomoku/files'

the_tarball_holds_the_whole_source() {
    make dist DISTDIR="$work"
    mkdir "$tree"
    tar -xzf "$work"/sweepstone-*.tar.gz -C "$tree" --strip-components=1
    for part in .ci conf man src tests; do
        diff -r -x '*~' -x '.*.sw?' -x '*.orig' -x '*.rej' "$part" "$tree/$part"
    done
    [ -x "$tree/.ci/run" ]
    [ ! -e "$tree/build" ]
    [ ! -e .git ] || git ls-files | while IFS= read -r file; do
        [ ! -e "$file" ] || cmp "$file" "$tree/$file"
    done
}

# From here on, only the clone may use git.
the_tarball_makes_itself_without_git() {
    mkdir "$work/no-git" "$work/again"
    ln -s /bin/false "$work/no-git/git"
    PATH=$work/no-git:$PATH make -C "$tree" dist DISTDIR="$work/again"
    [ "$(tar -tzf "$work"/again/*.tar.gz)" = "$(tar -tzf "$work"/sweepstone-*.tar.gz)" ]
}

a_clone_is_the_same_whatever_its_line_ends() {
    export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
    cp -R "$tree" "$work/origin"
    cd "$work/origin"
    git init -q
    git -c core.autocrlf=true add -A
    git -c user.name=test -c user.email=test@example.invalid commit -q -m Import
    git -c core.autocrlf=true clone -q "file://$work/origin" "$work/clone"
    diff -r -x .git -x build "$tree" "$work/clone"
}

# In the log of a build, every compilation and the link have the flags that were given.
expect_flags() {
    grep -q -e ' -c -o ' "$1"
    [ "$(grep -e ' -c -o ' "$1" | grep -c -v -e '-DGIVEN.*-O0 -Werror')" -eq 0 ]
    grep -q -e '-O0 -Werror -Lgiven -o build/sweepstone ' "$1"
}

the_tarball_builds_and_tests_with_flags_from_the_environment() {
    cd "$tree"
    export PATH="$work/no-git:$PATH" CPPFLAGS=-DGIVEN CFLAGS='-O0 -Werror' LDFLAGS=-Lgiven
    make V=1 >"$work/build.log"
    expect_flags "$work/build.log"
    make test TESTS='build/tests/unit/ui/settings build/tests/unit/mines/records'
    for play in $plays; do
        make "build/tests/play/$play"
        cp "build/tests/play/$play" "$work"
    done
}

it_installs_twice_under_an_awkward_prefix() {
    umask 077
    make -C "$tree" install PREFIX="$prefix"
    make -C "$tree" install PREFIX="$prefix"
    [ -z "$(find "$prefix" ! -perm -004)" ]
    mv "$tree/build" "$work"
    rm -r "$tree"
}

# The clone's files are the tarball's, so it takes over the objects and compiles only one.
the_clone_installs_under_destdir_with_flags_from_the_command_line() {
    set -- V=1 CPPFLAGS=-DGIVEN CFLAGS='-O0 -Werror' LDFLAGS=-Lgiven
    cd "$work/clone"
    make --dry-run "$@" >"$work/build.log"
    expect_flags "$work/build.log"
    mkdir -p build "$stage/usr/bin"
    cp -R "$work/build/src" build
    rm build/src/main.o
    make install DESTDIR="$stage" PREFIX=/usr "$@" >"$work/build.log"
    expect_flags "$work/build.log"
    [ "$(grep -r -l -F "$stage" "$stage" | wc -l)" -eq 0 ]
}

it_installs_in_english_without_the_tools_for_translations() {
    mkdir "$work/few-tools"
    # ccache's links would hide the compiler that they stand for.
    echo "$PATH" | tr : '\n' | grep -v ccache | while IFS= read -r folder; do
        set +x
        ln -s "$folder"/* "$work/few-tools" 2>/dev/null || :
    done
    rm -f "$work"/few-tools/msg* "$work"/few-tools/po4a* "$work/few-tools/xgettext"
    cd "$work/clone"
    rm -rf build/locale build/man build/sweepstone.*
    PATH=$work/few-tools make install PREFIX="$work/english"
    rm -r "$work/clone"
    "$work/english/bin/sweepstone" --help | grep Usage
    [ -s "$work/english/share/applications/sweepstone.desktop" ]
    [ "$(find "$work/english" | grep -c zh_CN)" -eq 0 ]
}

# `make deb` compiles everything again, so only what it starts from is checked here.
the_packaging_has_the_version_of_the_game() {
    version=$(sed -n 's/.*SWEEPSTONE_VERSION "\(.*\)"/\1/p' src/base/version.h)
    head -n 1 conf/debian/changelog | grep -F "($version)"
    grep -F "<release version=\"$version\"" conf/sweepstone.metainfo.xml
    [ -x "$work/origin/conf/debian/rules" ]
}

expect_working() {
    cd "$work"
    for play in $plays; do
        SWEEPSTONE=$1/bin/sweepstone sh "$source/tests/run" "./${play#*/}"
    done
    printf 'START 15\nBEGIN\nEND\n' | "$1/bin/pbrain-sweepstone" | grep '^OK'
    PATH=$1/bin:$PATH man -w sweepstone | grep -F "$1/"
    PATH=$1/bin:$PATH man sweepstone | grep Gomoku
    desktop-file-validate "$1/share/applications/sweepstone.desktop"
    grep '^Comment\[zh_CN\]=' "$1/share/applications/sweepstone.desktop"
    appstreamcli validate --no-net "$1"/share/metainfo/*.xml
    grep 五子棋 "$1/share/man/zh_CN/man6/sweepstone.6"
    ls "$1/share/icons/hicolor/scalable/apps/sweepstone.svg" \
        "$1/share/locale/zh_CN/LC_MESSAGES/sweepstone.mo"
    ls "$1/share/bash-completion/completions/sweepstone" "$1/share/zsh/site-functions/_sweepstone" \
        "$1/share/fish/vendor_completions.d/sweepstone.fish"
}

both_copies_work_without_their_source() {
    expect_working "$prefix"
    expect_working "$stage/usr"
}

uninstalling_leaves_what_was_there_and_no_more() {
    touch "$stage/usr/share/applications/other.desktop"
    make -C "$work/origin" uninstall PREFIX="$prefix"
    [ ! -e "$prefix" ]
    make -C "$work/origin" uninstall DESTDIR="$stage" PREFIX=/usr
    cd "$stage/usr"
    [ "$(find . | LC_ALL=C sort | xargs)" = \
        '. ./bin ./share ./share/applications ./share/applications/other.desktop' ]
}

passed=0
failed=0
for step in the_tarball_holds_the_whole_source \
    the_tarball_makes_itself_without_git \
    a_clone_is_the_same_whatever_its_line_ends \
    the_tarball_builds_and_tests_with_flags_from_the_environment \
    it_installs_twice_under_an_awkward_prefix \
    the_clone_installs_under_destdir_with_flags_from_the_command_line \
    it_installs_in_english_without_the_tools_for_translations \
    the_packaging_has_the_version_of_the_game \
    both_copies_work_without_their_source \
    uninstalling_leaves_what_was_there_and_no_more; do
    # As the condition of the `if`, the step would go on after a failure.
    (
        set -ex
        "$step"
    ) >"$work/log" 2>&1
    status=$?
    if [ $status -eq 0 ]; then
        passed=$((passed + 1))
        echo "  ok     $step"
    else
        failed=$((failed + 1))
        echo "  FAILED $step"
        tail -n 30 "$work/log"
    fi
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
