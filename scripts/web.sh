#!/usr/bin/env bash
# web.sh GAME...: builds the zip for itch.io, and the same as one HTML file.
set -euo pipefail
source scripts/common.sh
source scripts/lib/cross.sh
triple=wasm32-unknown-unknown

use_target $triple
need_command zip zip
need_command xz xz-utils
need_image_tools
need_packages advancecomp esbuild
need_wasm_opt

wasm_opt() {
  wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-mutable-globals --enable-reference-types "$@"
}

# optimise IN OUT. Inlining more, sharing subexpressions and cutting zeros out of the data each make the
# file smaller but the download larger, so they are off. The lowest addresses are the far end of the stack.
# Building the control flow anew saves a little more, if two rounds then tidy up after it.
optimise() {
  if wasm_opt --flatten --rereloop -Os -Os -aimfs 2 -ocimfs 20 --skip-pass=local-cse --skip-pass=memory-packing \
    --low-memory-unused --converge --strip-producers --strip-target-features "$1" -o "$2"; then
    cargo run -q --profile web -p likeness -- "$2" "$2"
    wasm_opt --reorder-functions-by-name "$2" -o "$2"
  else
    say "This build is larger than it need be: install binaryen 119 or later, for its wasm-opt"
    cp "$1" "$2"
  fi
}

# self_extracting UNPACKER PROGRAM: the first, with the second packed in a custom section of that name.
self_extracting() {
  local name=program length
  # Wasm is a stream of bytes, so their positions tell nothing.
  xz -f --format=lzma --lzma1=preset=9e,dict=2MiB,lc=4,lp=0,pb=0,nice=128 "$2"
  length=$(($(wc -c <"$2.lzma") + ${#name} + 1))
  cat "$1"
  # The section's id, its length as a padded LEB128, and its name with the length of that.
  printf '%b' "$(printf '\\x%02x' 0 $((length & 127 | 128)) $((length >> 7 & 127 | 128)) $((length >> 14 & 127 | 128)) $((length >> 21)) ${#name})$name"
  cat "$2.lzma"
}

minify() { if has esbuild; then esbuild --log-level=error --minify --charset=utf8; else cat; fi; }

data_url() { printf 'data:%s;base64,' "$1" && base64 <"$2" | tr -d '\n'; }

# in_one_file FOLDER: its page, with each file in the place that names it.
in_one_file() {
  while IFS= read -r line; do
    case $line in
      *'"icon.png"'*) printf '%s"%s"%s\n' "${line%%\"icon.png\"*}" "$(data_url image/png "$1/icon.png")" "${line#*\"icon.png\"}" ;;
      *'"game.wasm"'*) printf '<meta id="program" content="%s" />\n' "$(data_url application/wasm "$1/game.wasm")" ;;
      *'"game.js"'*) printf '<script>%s</script>\n<template>%s</template>\n' "$(<"$1/game.js")" "$(as_xml <"$1/NOTICES.txt")" ;;
      *) printf '%s\n' "$line" ;;
    esac
  done <"$1/index.html"
}

say "Building $* for the web"
cross_cargo build $triple --profile web "${@/#/--package=}" --package=unpack
mkdir -p "$PARTS"
wasm_opt -O3 --strip-producers "$CROSS_TARGET/$triple/web/unpack.wasm" -o "$PARTS/unpack.wasm" ||
  cp "$CROSS_TARGET/$triple/web/unpack.wasm" "$PARTS/"
# macroquad's own bundle of the first two throws.
scripts=("$(crate_folder miniquad)/js/gl.js" "$(crate_folder quad-snd)/js/audio.js" shared/web/{site,back,claims,cover,requests,graphics,keys,pads,page,speaker,storage,plugin}.js)
for game in "$@"; do
  folder=$PARTS/$game/web
  rm -rf "$folder"
  mkdir -p "$folder"
  optimise "$CROSS_TARGET/$triple/web/$game.wasm" "$PARTS/$game/program.wasm"
  self_extracting "$PARTS/unpack.wasm" "$PARTS/$game/program.wasm" >"$folder/game.wasm"
  # audio.js prints a word of its own at the first press.
  for script in "${scripts[@]}"; do grep -vF 'console.log("fix");' "$script" && echo ';'; done | minify >"$folder/game.js"
  fill shared/web/index.html "$game" as_xml "BYTES=$(wc -c <"$folder/game.wasm" | xargs)" |
    inline_script shared/web/guard.js | sed 's/^ *//' >"$folder/index.html"
  icon "$game" 96 "$folder/icon.png" 64
  scripts/notices.sh "$game" $triple >"$folder/NOTICES.txt"
  pack "dist/$game-web.zip" "$folder"
  # Zopfli packs the script and the page 4% smaller.
  if has advzip; then advzip -qz4 "dist/$game-web.zip"; fi
  in_one_file "$folder" >"dist/$game.html"
done
