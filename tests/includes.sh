#!/bin/sh
# Checks that includes point one way: main, tools > cli > ui > {tui, mines, gomoku} > store > base,
# and that only tui and ui know curses.
set -eu

find src -name '*.[ch]' -exec awk '
BEGIN {
    count = split("base=1 store=2 tui=3 mines=3 gomoku=3 ui=4 cli=5 main.c=6 tools=6", rows, " ")
    for (i = 1; i <= count; i++) {
        split(rows[i], row, "=")
        level[row[1]] = row[2]
    }
}

function complain(message) {
    printf "%s:%d: %s\n", FILENAME, FNR, message
    failed = 1
}

FNR == 1 {
    split(FILENAME, path, "/")
    own = path[2]
    if (!(own in level))
        complain("src/" own " has no place in the order of includes")
}

/^[ \t]*#[ \t]*include[ \t]*"/ {
    split($0, quoted, "\"")
    split(quoted[2], path, "/")
    if (!(path[1] in level) || quoted[2] ~ /\.\./)
        complain("name " quoted[2] " by its path from src/")
    else if (path[1] != own && level[path[1]] >= level[own])
        complain(own " may not include " path[1])
}

/^[ \t]*#[ \t]*include[ \t]*<(.*curses.*|panel|menu|form|term)\.h>/ {
    if (own != "tui" && own != "ui")
        complain(own " may not include curses")
}

END { exit failed }
' {} +
