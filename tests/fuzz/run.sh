#!/bin/sh
# Runs one libFuzzer target: run.sh PROGRAM SECONDS. Beside the program it keeps the corpus, which
# the next run goes on from, the log, and any input that fails; `PROGRAM INPUT` tries that again.
set -u

program=$1
memory=/dev/shm # spares the disk, and the wait for each sync
[ -w "$memory" ] || memory=${TMPDIR:-/tmp}
scratch=$(mktemp -d "$memory/sweepstone.XXXXXX") || exit 1
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

mkdir -p "$program.corpus"
if ! TMPDIR=$scratch FUZZ_CORPUS=$program.corpus UBSAN_OPTIONS=print_stacktrace=1 \
    "$program" -max_total_time="$2" -max_len=4096 -len_control=100 -timeout=60 \
    -artifact_prefix="$program." "$program.corpus" >"$program.log" 2>&1; then
    grep -av '^#[0-9]' "$program.log" | tail -n 80
    echo "  FAILED ${program##*tests/}"
    exit 1
fi
echo "  ok     ${program##*tests/} ($(sed -n 's/^Done //p' "$program.log"))"
