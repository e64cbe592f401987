#!/usr/bin/env bash
# Runs every formatter check, linter and type checker.
set -euo pipefail
source scripts/common.sh
source scripts/cross.sh

need_desktop
need_command shellcheck shellcheck
need_command npm npm

say "rustfmt and clippy"
cargo fmt --all --check
cargo clippy --locked -q --workspace --all-targets -- -D warnings
# Alone, since a workspace build would unify features: the rules must need no window.
for game in $(games); do
  cargo clippy --locked -q -p "$game" --no-default-features -- -D warnings
done
for triple in wasm32-unknown-unknown aarch64-linux-android; do
  use_target $triple
  cross cargo-clippy clippy --locked -q -p shared --target $triple -- -D warnings
done

say "shellcheck"
shellcheck -x build.sh .ci/run scripts/*.sh scripts/*/*.sh tests/android-harness/*.sh

say "prettier, eslint and tsc"
cd shared/web
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent
npx prettier --log-level warn --check ./*.js ./*.mjs ./*.ts ./*.html
npx eslint --max-warnings 0
npx tsc
