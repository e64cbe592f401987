#!/usr/bin/env bash
# lint.sh [host|platforms]: runs every formatter check, linter and type checker, or one half of them.
# The second half is clippy on what only other platforms compile.
set -euo pipefail
source scripts/common.sh
source scripts/lib/cross.sh

need_desktop

lint_rust() {
  say "rustfmt and clippy"
  cargo fmt --all --check
  cargo clippy --locked -q --workspace --all-targets --features shared/full,fuzz/libfuzzer-sys -- -D warnings
  # Alone, since a workspace build would unify features: the rules must need no window.
  for manifest in {games/*,examples/star-catcher}/Cargo.toml; do
    cargo clippy --locked -q --manifest-path "$manifest" --no-default-features -- -D warnings
  done
}

lint_platforms() {
  say "clippy for the web, Android, Windows and macOS"
  # ring has C in it, which even a check compiles.
  need_command x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
  for triple in wasm32-unknown-unknown aarch64-linux-android x86_64-pc-windows-gnu; do
    use_target $triple
    cross cargo-clippy clippy --locked -q -p shared --target $triple -- -D warnings
  done
  # Only a Mac can compile that C for a Mac, and a check needs none of it.
  use_target aarch64-apple-darwin
  cross env CC_aarch64_apple_darwin=true AR_aarch64_apple_darwin=true \
    cargo-clippy clippy --locked -q -p shared --features low-latency --target aarch64-apple-darwin -- -D warnings
}

lint_the_rest() {
  need_command shellcheck shellcheck
  need_command npm npm
  say "shellcheck and actionlint"
  shellcheck -x build.sh .ci/run scripts/*.sh scripts/*/*.sh tests/stand-ins/*.sh
  if actionlint=$(conda_set actionlint actionlint); then PATH=$actionlint/bin:$PATH; fi
  if has actionlint; then actionlint .github/workflows/*.yml; else say "actionlint is missing, so the workflows are not checked"; fi

  say "prettier, eslint and tsc"
  cd shared/web
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent
  npx prettier --log-level warn --check '**/*.{js,mjs,ts,html,css}'
  npx eslint --max-warnings 0
  npx tsc
  npx tsc -p site/worker
}

if [ "${1:-}" != platforms ]; then
  # Not through side_by_side, in which a failing line would not stop its function.
  lint_the_rest &
  lint_rust
  wait $!
fi
[ "${1:-}" = host ] || lint_platforms
