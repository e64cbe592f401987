#!/usr/bin/env bash
# web.sh GAME: builds the folder dist/GAME-web and its zip, for itch.io.
set -euo pipefail
source scripts/common.sh
source scripts/cross.sh
game=$1 site=dist/$1-web triple=wasm32-unknown-unknown

use_target $triple
need_command zip zip
need_packages advancecomp esbuild pngquant
# Debian 12's wasm-opt predates the instructions that rustc emits.
if binaryen=$(conda_set binaryen binaryen); then PATH=$binaryen/bin:$PATH; fi

say "Building $game for the web"
cross cargo build --locked --profile web --target $triple -p "$game"
rm -rf "$site" "$site.zip"
mkdir -p "$site"
wasm=$CROSS_TARGET/$triple/web/$game.wasm
# Its inlining makes the file smaller but the zip larger, so that is off.
if ! wasm-opt -Os -aimfs 0 -ocimfs 0 --enable-bulk-memory --enable-nontrapping-float-to-int \
  --enable-sign-ext --enable-mutable-globals --enable-reference-types "$wasm" -o "$site/game.wasm"; then
  say "No recent wasm-opt (binaryen) was found, so this build is larger than it need be"
  cp "$wasm" "$site/game.wasm"
fi

# macroquad's own bundle of these two throws.
cp "$(crate_folder miniquad)/js/gl.js" "$(crate_folder quad-snd)/js/audio.js" shared/web/*.js "$site/"
fill shared/web/index.html "$game" >"$site/index.html"
render_icon "$game" 96 "$site/icon.png"
if has esbuild; then esbuild --log-level=error --minify --charset=utf8 --allow-overwrite --outdir="$site" "$site"/*.js; fi
if has pngquant; then pngquant --force --ext .png "$site/icon.png"; fi
scripts/notices.sh >"$site/NOTICES.txt"
(cd "$site" && zip -qX9 "../$game-web.zip" ./*)
# Zopfli packs the same files 4% smaller.
if has advzip; then advzip -qz4 "$site.zip"; fi
report "$site.zip"
