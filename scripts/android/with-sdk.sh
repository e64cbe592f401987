# shellcheck shell=bash disable=SC2034
# The route of android.sh that uses Google's SDK and NDK.

# newest FILE...: of those that exist, the one with the highest version in its path.
newest() { for file in "$@"; do [ ! -e "$file" ] || echo "$file"; done | sort -V | tail -n 1; }

# Fails where ANDROID_HOME lacks any part, and says which.
find_sdk() {
  [ -n "${ANDROID_HOME:-}" ] || return 1
  local tools missing=()
  tools=$(newest "$ANDROID_HOME"/build-tools/*/d8)
  CLASSES=$(newest "$ANDROID_HOME"/platforms/android-{3[5-9],[4-9][0-9]}*/android.jar)
  CLANG=$(newest "$ANDROID_HOME"/ndk/*/toolchains/llvm/prebuilt/*/bin/aarch64-linux-android24-clang)
  [ -n "$tools" ] || missing+=("'build-tools;35.0.0'")
  [ -n "$CLASSES" ] || missing+=("'platforms;android-35'")
  [ -n "$CLANG" ] || missing+=("'ndk;27.2.12479018'")
  if [ ${#missing[@]} -gt 0 ]; then
    say "The SDK in ANDROID_HOME is not complete, so it is not used. To complete it: sdkmanager ${missing[*]}"
    return 1
  fi
  say "Using the SDK and NDK in $ANDROID_HOME"
  PATH=$(dirname "$tools"):$PATH RESOURCES=$CLASSES
  TRIPLES=(aarch64-linux-android armv7-linux-androideabi x86_64-linux-android)
}

# use_linker TRIPLE: sets LINKER.
use_linker() { LINKER=$(dirname "$CLANG")/${1/armv7/armv7a}24-clang; }

# dex CLASSES FOLDER
dex() { find "$1" -name '*.class' -exec d8 --release --min-api 24 --lib "$CLASSES" --output "$2" {} +; }
