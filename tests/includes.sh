#!/bin/sh
# Checks the shape of src/:
# - includes point one way: main, tools > cli > ui > table > {tui, net, mines, gomoku} > store > base
# - inside tui they do too: widgets > {shell, sound, synth} > {draw, term} > input
# - only tui and ui include curses
# - nothing under a board/ folder includes ui/app.h, even through other headers
# - no folder holds more than 20 .c files
set -eu

# shellcheck disable=SC2046 # the names of the sources hold no spaces
awk '
function read_levels(text, levels,    rows, row, i) {
    for (i = split(text, rows, " "); i > 0; i--) {
        split(rows[i], row, "=")
        levels[row[1]] = row[2]
    }
}

function complain(where, message) {
    printf "%s: %s\n", where, message
    failed = 1
}

# The chain of includes from `file` to ui/app.h, or "" if there is none.
function chain_to_app(file,    headers, chain, i) {
    if (file == "src/ui/app.h")
        return file
    if (!(file in chains)) {
        chains[file] = ""
        for (i = split(includes[file], headers, " "); i > 0 && chain == ""; i--)
            chain = chain_to_app(headers[i])
        chains[file] = chain == "" ? "" : file " -> " chain
    }
    return chains[file]
}

BEGIN {
    read_levels("base=1 store=2 tui=3 mines=3 gomoku=3 net=3 table=4 ui=5 cli=6 main=7 tools=7", level)
    read_levels("input=1 draw=2 term=2 shell=3 sound=3 synth=3 widgets=4", tui_level)
}

FNR == 1 {
    split(FILENAME, own, "[/.]")
    if (!(own[2] in level) || (own[2] == "tui" && !(own[3] in tui_level)))
        complain(FILENAME, "its folder has no place in the order of includes")
    if (FILENAME ~ /\/board\//)
        boards[FILENAME] = 1
    folder = FILENAME
    if (sub(/\/[^\/]*\.c$/, "", folder) && ++sources[folder] == 21)
        complain(folder, "more than 20 .c files")
}

/^[ \t]*#[ \t]*include[ \t]*"/ {
    split($0, quoted, "\"")
    split(quoted[2], path, "[/.]")
    includes[FILENAME] = includes[FILENAME] " src/" quoted[2]
    if (!(path[1] in level) || quoted[2] ~ /\.\./)
        complain(FILENAME ":" FNR, "name " quoted[2] " by its path from src/")
    else if (path[1] != own[2] && level[path[1]] >= level[own[2]])
        complain(FILENAME ":" FNR, own[2] " may not include " path[1])
    else if (own[2] == "tui" && path[1] == "tui" && path[2] != own[3] && path[2] in tui_level) {
        # Files directly in tui/ may include each other; folders of one level may not.
        direct = FILENAME !~ /tui\/.*\//
        if (tui_level[path[2]] >= tui_level[own[3]] + direct)
            complain(FILENAME ":" FNR, "tui/" own[3] " may not include tui/" path[2])
    }
}

/^[ \t]*#[ \t]*include[ \t]*<(.*curses.*|panel|menu|form|term)\.h>/ {
    if (own[2] != "tui" && own[2] != "ui")
        complain(FILENAME ":" FNR, own[2] " may not include curses")
}

END {
    for (file in boards)
        if (chain_to_app(file) != "")
            complain(file, "a board may not include ui/app.h: " chain_to_app(file))
    exit failed
}
' $(find src -name '*.[ch]')
