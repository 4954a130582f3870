#!/bin/sh
# Trains the Gomoku engine by generations of self-play, and replaces its weights.
#
#   train.sh FOLDER SEED GENERATIONS GAMES
#
# Each generation plays GAMES games with the newest weights, and then fits fresh weights to the
# games of every generation so far. The last plays three times as many quicker games, and refines
# the weights with those alone. FOLDER keeps the games, so a run that is stopped goes on from its
# last whole file. The same weights, seed and compiler give the same result.
set -eu

folder=$1 seed=$2 generations=$3 games=$4
weights=src/gomoku/engine/weights.c
tools=$folder/src/tools
nodes=5000

# play NUMBER PERCENT SIZE RULE STONES: one kind of game, and its share of the generation.
play() {
    file=$folder/games-$seed-$generation-$1
    [ ! -e "$file" ] || return 0
    "$tools/selfplay" $((games * $2 / 100)) $nodes $((seed * 10000 + generation * 10 + $1)) \
        "$3" "$4" "$5" >"$folder/playing"
    mv "$folder/playing" "$file"
}

generation=1
while [ $generation -le "$generations" ]; do
    fitted=$folder/weights-$seed-$generation.c
    if [ ! -e "$fitted" ]; then
        echo "Generation $generation"
        ${MAKE:-make} BUILD="$folder" CFLAGS='-O3 -march=native -ffast-math' \
            "$tools/selfplay" "$tools/tune"
        if [ $generation -eq "$generations" ]; then
            games=$((games * 3)) nodes=2500
        fi
        play 1 52 15 0 0
        play 2 10 15 1 0
        play 3 15 15 2 0
        play 4 15 19 0 0
        play 5 6 15 0 80
        play 6 2 15 2 80
        if [ $generation -eq "$generations" ]; then
            "$tools/tune" -r 2 "$seed" "$folder/games-$seed-$generation"-*
        else
            "$tools/tune" 3 "$seed" "$folder/games-$seed"-*
        fi >"$folder/fitting"
        mv "$folder/fitting" "$fitted"
    fi
    cp "$fitted" $weights
    generation=$((generation + 1))
done
