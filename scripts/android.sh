#!/usr/bin/env bash
# android.sh GAME...: builds signed APKs, with the SDK and NDK in ANDROID_HOME or else without.
set -euo pipefail
source scripts/common.sh
source scripts/lib/cross.sh

# Each of the two routes sets TRIPLES, RESOURCES and CLASSES, and defines use_linker and dex.
source scripts/android/with-sdk.sh
find_sdk || source scripts/android/without-sdk.sh
source scripts/android/sign.sh
need_command javac default-jdk-headless
need_command zip zip
need_image_tools
find_key

# The same for every game. GameActivity uses the view from miniquad's own activity, unchanged.
build_classes() {
  local miniquad work=$PARTS/android-classes
  miniquad=$(crate_folder miniquad)/java
  rm -rf "$work"
  mkdir -p "$work"
  sed 's/TARGET_PACKAGE_NAME/app/; s/LIBRARY_NAME/game/' "$miniquad/MainActivity.java" >"$work/MainActivity.java"
  javac --release 8 -nowarn -cp "$CLASSES" -d "$work/classes" \
    "$work/MainActivity.java" "$miniquad/QuadNative.java" shared/android/*.java
  dex "$work/classes" "$work"
}

# build_resources GAME FOLDER
build_resources() {
  local game=$1 work=$2 major minor patch file orientation
  read -r major minor patch <<<"$(version_numbers)"
  cp -R shared/android/res "$work/"
  for file in "$work"/res/values*/*.xml; do fill "$file" "$game" as_android >"$work/filled" && mv "$work/filled" "$file"; done
  mkdir "$work/res/mipmap-xxxhdpi" "$work/res/mipmap-xxhdpi"
  icon "$game" 192 "$work/res/mipmap-xxxhdpi/icon.png"
  # A launcher shows the middle two thirds.
  full_icon "$game" 324 216 "$work/res/mipmap-xxhdpi/icon_full.png"
  orientation=$(game_setting "$game" orientation | sed 's/any/fullUser/; s/landscape/userLandscape/')
  fill shared/android/AndroidManifest.xml "$game" as_xml "ORIENTATION=$orientation" \
    "ID=${ANDROID_ID_PREFIX:-games.pocketarcade}.${game//-/_}" >"$work/AndroidManifest.xml"
  aapt2 compile --no-crunch --dir "$work/res" -o "$work/res.zip"
  aapt2 link -I "$RESOURCES" --manifest "$work/AndroidManifest.xml" \
    --version-name "$(version)" --version-code $((major * 1000000 + minor * 1000 + patch)) \
    -0 arsc -o "$work/resources.apk" "$work/res.zip"
}

# build_apk GAME FOLDER TRIPLE: one for each processor, so that none carries another's library.
build_apk() {
  local game=$1 work=$2/$3 triple=$3 abi name
  case $triple in
    aarch64*) abi=arm64-v8a name=$game ;;
    armv7*) abi=armeabi-v7a name=$game-armv7 ;;
    x86_64*) abi=x86_64 name=$game-x86_64 ;;
  esac
  mkdir -p "$work"/{lib/$abi,assets}
  use_target "$triple"
  use_linker "$triple"
  # Android 15 wants 16 KiB pages; "defs" makes an import that API 24 lacks an error.
  cross_cargo rustc "$triple" --config "target.$triple.linker='$LINKER'" --profile web -p "$game" \
    --lib --crate-type cdylib -- -Cstrip=symbols -Clink-arg=-Wl,-z,defs,-z,max-page-size=16384,-z,common-page-size=16384,-soname,libgame.so
  cp "$CROSS_TARGET/$triple/web/lib${game//-/_}.so" "$work/lib/$abi/libgame.so"
  cp "$PARTS/android-classes/classes.dex" "$work/"
  scripts/notices.sh "$game" "$triple" >"$work/assets/NOTICES.txt"
  cp "$2/resources.apk" "$work.apk"
  (cd "$work" && zip -qrXD9 "$work.apk" .)
  zipalign -f 4 "$work.apk" "$work-aligned.apk"
  sign "$work-aligned.apk" "dist/$name.apk"
}

build_classes
for game in "$@"; do
  say "Building $game for Android"
  rm -rf "$PARTS/$game/android"
  mkdir -p "$PARTS/$game/android"
  build_resources "$game" "$PARTS/$game/android"
  for triple in "${TRIPLES[@]}"; do build_apk "$game" "$PARTS/$game/android" "$triple"; done
done
