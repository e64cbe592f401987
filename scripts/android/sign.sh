# shellcheck shell=bash
# Signs with the key that the environment names, or else with this machine's debug key.

# Checked before anything is built.
find_key() {
  if [ -n "${ANDROID_KEYSTORE:-}" ]; then
    [ -f "$ANDROID_KEYSTORE" ] || fail "ANDROID_KEYSTORE names $ANDROID_KEYSTORE, which is not a file"
    keytool -list -keystore "$ANDROID_KEYSTORE" -storepass:env ANDROID_KEYSTORE_PASSWORD \
      ${ANDROID_KEY_ALIAS:+-alias "$ANDROID_KEY_ALIAS"} &>/dev/null ||
      fail "$ANDROID_KEYSTORE does not open with ANDROID_KEYSTORE_PASSWORD${ANDROID_KEY_ALIAS:+, or has no key $ANDROID_KEY_ALIAS}"
    return
  fi
  # Where Android's own tools keep it. An update installs only over an app with the same key.
  export ANDROID_KEYSTORE=$HOME/.android/debug.keystore ANDROID_KEYSTORE_PASSWORD=android ANDROID_KEY_ALIAS=androiddebugkey
  say "Signing with the debug key in $ANDROID_KEYSTORE"
  [ ! -e "$ANDROID_KEYSTORE" ] || return 0
  mkdir -p "$HOME/.android"
  keytool -genkeypair -keystore "$ANDROID_KEYSTORE" -storepass:env ANDROID_KEYSTORE_PASSWORD \
    -alias "$ANDROID_KEY_ALIAS" -keyalg RSA -keysize 2048 -validity 10000 -dname 'CN=Android Debug,O=Android,C=US'
}

# sign IN OUT
sign() {
  apksigner sign --ks "$ANDROID_KEYSTORE" --ks-pass env:ANDROID_KEYSTORE_PASSWORD \
    ${ANDROID_KEY_ALIAS:+--ks-key-alias "$ANDROID_KEY_ALIAS"} --v4-signing-enabled false --out "$2" "$1"
}
