#!/usr/bin/env bash
# stubs.sh FOLDER: makes what the linker would otherwise take from the NDK.
#
# Android's system libraries are stood in for by empty ones with the same names and symbols, which
# are linked against and never shipped.
set -euo pipefail
out=$1 symbols=scripts/android/symbols.txt

mkdir -p "$out"
ln -sf "$(rustc --print sysroot)/lib/rustlib/$(rustc --print host-tuple)/bin/rust-lld" "$out/rust-lld"

# assemble OBJECT: rustc is the only arm64 assembler at hand.
assemble() {
  printf '#![no_std] core::arch::global_asm!(r"%s");' "$(cat)" |
    rustc - --crate-type lib --emit obj --target aarch64-linux-android -o "$1"
}

function_stub() { echo ".text; .globl $1; .type $1,@function; $1: $2"; }
data_stub() { echo ".data; .globl $1; .type $1,@object; $1: .quad 0; .size $1,8"; }

grep '^[^#]' $symbols | cut -d ' ' -f 1 | sort -u | while read -r library; do
  sed -n "s/^$library //p" $symbols | xargs -n 1 | while read -r symbol; do
    if [[ $symbol == @* ]]; then data_stub "${symbol#@}"; else function_stub "$symbol" ret; fi
  done | assemble "$out/$library.o"
  "$out/rust-lld" -flavor gnu -shared -soname "lib$library.so" "$out/$library.o" -o "$out/lib$library.so"
done

# The standard library refers to an unwinder even with panic=abort. Only Backtrace is ever called,
# and 5 is its "end of stack".
{
  function_stub _Unwind_Backtrace '.hidden _Unwind_Backtrace; mov w0, #5; ret'
  for name in FindEnclosingFunction GetCFA GetDataRelBase GetIP GetIPInfo GetLanguageSpecificData \
    GetRegionStart GetTextRelBase Resume SetGR SetIP; do
    function_stub "_Unwind_$name" ".hidden _Unwind_$name; brk #1"
  done
} | assemble "$out/unwind.o"
rm -f "$out/libunwind.a"
ar rcs "$out/libunwind.a" "$out/unwind.o"
