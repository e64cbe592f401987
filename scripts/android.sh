#!/usr/bin/env bash
# android.sh GAME: builds dist/GAME.apk, signed, for arm64, with no Android SDK or NDK.
set -euo pipefail
source scripts/common.sh
source scripts/cross.sh
game=$1 triple=aarch64-linux-android work=$TARGET/apk/$1

use_target $triple
has apt-get || fail "the Android build takes its tools from Debian's packages, so it needs apt-get"
need_packages aapt apksigner zipalign android-framework-res zip debian-archive-keyring
need_command javac default-jdk-headless
# Debian 11 is the last release with a dexer and the platform's classes.
scripts/android/unpack-debs.sh bullseye amd64 "$CACHE/android-jars" download dalvik-exchange libandroid-23-java
jars=$CACHE/android-jars/usr/share/java

build_library() {
  export ANDROID_STUBS=$CROSS_TARGET/android-stubs
  cross scripts/android/stubs.sh "$ANDROID_STUBS"
  # Android 15 wants 16 KiB pages; "defs" makes an import that symbols.txt lacks an error.
  CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER=$PWD/scripts/android/link.sh \
    cross cargo rustc --locked --profile android --target $triple -p "$game" --lib --crate-type cdylib -- \
    -Clink-arg=-Wl,-z,defs,-z,max-page-size=16384,-z,common-page-size=16384,-soname,libgame.so
  cp "$CROSS_TARGET/$triple/android/lib${game//-/_}.so" "$work/apk/lib/arm64-v8a/libgame.so"
}

# miniquad's own activity is used unchanged, and GameActivity extends it.
build_classes() {
  local miniquad platform=$jars/com.android.android-23.jar
  miniquad=$(crate_folder miniquad)/java
  sed 's/TARGET_PACKAGE_NAME/app/; s/LIBRARY_NAME/game/' "$miniquad/MainActivity.java" >"$work/MainActivity.java"
  javac --release 8 -nowarn -cp "$platform" -d "$work/api30" shared/android/api30/*.java
  javac --release 8 -nowarn -cp "$work/api30:$platform" -d "$work/classes" \
    "$work/MainActivity.java" "$miniquad/QuadNative.java" shared/android/GameActivity.java
  java -cp "$jars/com.android.dx.jar" com.android.dx.command.Main --dex --min-sdk-version=24 \
    --output="$work/apk/classes.dex" "$work/classes"
}

build_resources() {
  local major minor patch
  IFS=. read -r major minor patch <<<"$(version)"
  render_icon "$game" 192 "$work/res/mipmap-xxxhdpi/icon.png"
  fill shared/android/strings.xml "$game" >"$work/res/values/strings.xml"
  fill shared/android/strings-zh.xml "$game" >"$work/res/values-zh/strings.xml"
  fill shared/android/AndroidManifest.xml "$game" | sed "s/@ID@/${game//-/_}/" >"$work/AndroidManifest.xml"
  aapt2 compile --dir "$work/res" -o "$work/res.zip"
  aapt2 link -I /usr/share/android-framework-res/framework-res.apk --manifest "$work/AndroidManifest.xml" \
    --version-name "$(version)" --version-code $((major * 10000 + minor * 100 + patch)) \
    -0 arsc -o "$work/unaligned.apk" "$work/res.zip"
}

# Without a key of your own, a debug key is kept in the cache, so that updates install.
sign() {
  local key=${ANDROID_KEYSTORE:-$CACHE/debug.keystore}
  export ANDROID_KEYSTORE_PASSWORD=${ANDROID_KEYSTORE_PASSWORD:-android}
  if [ ! -e "$key" ]; then
    [ -z "${ANDROID_KEYSTORE:-}" ] || fail "ANDROID_KEYSTORE names $key, which does not exist"
    keytool -genkeypair -keystore "$key" -storepass:env ANDROID_KEYSTORE_PASSWORD \
      -alias game -keyalg RSA -keysize 2048 -validity 10000 -dname CN=debug
  fi
  apksigner sign --ks "$key" --ks-pass env:ANDROID_KEYSTORE_PASSWORD --v4-signing-enabled false \
    --out "dist/$game.apk" "$work/aligned.apk"
}

say "Building $game for Android"
rm -rf "$work"
mkdir -p dist "$work"/{apk/lib/arm64-v8a,apk/assets,res/{mipmap-xxxhdpi,values,values-zh}}
build_library
build_classes
build_resources
scripts/notices.sh >"$work/apk/assets/NOTICES.txt"
(cd "$work/apk" && zip -qrXD9 ../unaligned.apk .)
zipalign -f 4 "$work/unaligned.apk" "$work/aligned.apk"
sign
report "dist/$game.apk"
