#!/usr/bin/env bash
# fuzz.sh [PARSER...]: runs cargo-fuzz on each for FUZZ_MINUTES, and stops at the first fault.
set -euo pipefail
source scripts/common.sh

all=(replays levels options progress exports boards)
for parser in "$@"; do
  [[ " ${all[*]} " == *" $parser "* ]] || fail "there is no parser '$parser'; there are ${all[*]}"
done
[ $# -gt 0 ] || set -- "${all[@]}"

need_desktop
need_command c++ g++
has cargo-fuzz || cargo install --locked cargo-fuzz

# Saving waits for the disk, which memory does not.
[ ! -w /dev/shm ] || export TMPDIR=/dev/shm
for parser in "$@"; do
  say "Fuzzing $parser"
  corpus=$TARGET/fuzz/$parser
  mkdir -p "$corpus"
  # The parsers have no unsafe code for a sanitiser to check, and with none it builds on stable Rust.
  FUZZ_PARSER=$parser FUZZ_CORPUS=$corpus cargo fuzz run --fuzz-dir tests/fuzz --target-dir "$TARGET/fuzz" \
    --sanitizer none --codegen-units 16 --features libfuzzer-sys,libfuzzer-sys/link_libfuzzer parser "$corpus" -- \
    -max_total_time=$((${FUZZ_MINUTES:-10} * 60)) -dict=tests/fuzz/edges.dict -timeout=10 -print_final_stats=1 -artifact_prefix="$corpus-"
done
