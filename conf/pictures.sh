#!/bin/sh
# `make pictures`: photographs the real game in xterm, on an X server of its own.
#
#   pictures.sh GAME FOLDER
set -eu

[ -n "${PICTURES_DISPLAY:-}" ] ||
    PICTURES_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1280x800x24' sh "$0" "$@"

game=$1
folder=$2
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME NO_COLOR

# shoot NAME KEYS ARGUMENT...
shoot() {
    name=$1
    keys=$2
    shift 2
    HOME=$home LC_ALL=C.UTF-8 xterm -tn xterm-256color -ti vt340 -xrm '*numColorRegisters: 256' \
        -fa 'DejaVu Sans Mono' -fs 12 -b 0 -bw 0 -geometry 80x24+0+0 \
        -e "$game" --set follow-pointer=false "$@" &
    window=$(xdotool search --sync --onlyvisible --name Sweepstone)
    xdotool windowfocus "$window" sleep 1 type --delay 60 "$keys"
    sleep 1
    import -window "$window" -strip "PNG24:$folder/$name.png"
    xdotool type q
    wait
}

shoot minesweeper-text '4j4l ttf' --level beginner --no-guess --seed 5 --set graphics=off
shoot minesweeper '8j15l ttf' --level expert --no-guess --seed 3
shoot gomoku ' l j k2h 2j l 2k 2lj ' gomoku --mode two-player
