#!/usr/bin/env bash
# web.sh GAME...: builds the zip for itch.io, and the same as one HTML file.
set -euo pipefail
source scripts/common.sh
source scripts/lib/cross.sh
triple=wasm32-unknown-unknown

use_target $triple
need_command zip zip
need_image_tools
need_packages advancecomp esbuild
need_wasm_opt

wasm_opt() {
  wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-mutable-globals --enable-reference-types "$@"
}

# optimise IN OUT. Inlining, sharing subexpressions and cutting zeros out of the data each make the
# file smaller but the zip larger, so they are off. The lowest addresses are the far end of the stack.
# Building the control flow anew saves a little more, if two rounds then tidy up after it.
optimise() {
  if wasm_opt --flatten --rereloop -Os -Os -aimfs 0 -ocimfs 0 --skip-pass=local-cse --skip-pass=memory-packing \
    --low-memory-unused --converge --strip-producers --strip-target-features "$1" -o "$2"; then
    cargo run -q --profile web -p likeness -- "$2" "$2"
    wasm_opt --reorder-functions-by-name "$2" -o "$2"
  else
    say "This build is larger than it need be: install binaryen 119 or later, for its wasm-opt"
    cp "$1" "$2"
  fi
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
cross_cargo build $triple --profile web "${@/#/--package=}"
# macroquad's own bundle of the first two throws.
scripts=("$(crate_folder miniquad)/js/gl.js" "$(crate_folder quad-snd)/js/audio.js" shared/web/{site,back,claims,cover,requests,graphics,keys,pads,page,speaker,storage,plugin}.js)
for game in "$@"; do
  folder=$PARTS/$game/web
  rm -rf "$folder"
  mkdir -p "$folder"
  optimise "$CROSS_TARGET/$triple/web/$game.wasm" "$folder/game.wasm"
  # audio.js prints a word of its own at the first press.
  for script in "${scripts[@]}"; do grep -vF 'console.log("fix");' "$script" && echo ';'; done | minify >"$folder/game.js"
  fill shared/web/index.html "$game" as_xml "BYTES=$(wc -c <"$folder/game.wasm" | xargs)" |
    inline_script shared/web/guard.js | sed 's/^ *//' >"$folder/index.html"
  icon "$game" 96 "$folder/icon.png" 64
  scripts/notices.sh "$game" $triple >"$folder/NOTICES.txt"
  pack "dist/$game-web.zip" "$folder"
  # Zopfli packs the same files 4% smaller.
  if has advzip; then advzip -qz4 "dist/$game-web.zip"; fi
  in_one_file "$folder" >"dist/$game.html"
done
