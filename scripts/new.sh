#!/usr/bin/env bash
# new.sh NAME: starts games/NAME as a copy of the example.
set -euo pipefail
source scripts/common.sh

[[ $# -eq 1 && $1 =~ ^[a-z][a-z0-9]*(-[a-z][a-z0-9]*)*$ ]] || fail "new takes one name in lower case, such as moon-hop"
name=$1
[ ! -e "games/$name" ] || fail "games/$name exists already"
! grep -qx "name = \"$name\"" Cargo.lock || fail "the workspace already has a crate called $name"
title=$(perl -pe 's/-/ /g; s/\b(\w)/\U$1/g' <<<"$name")

cp -R examples/star-catcher "games/$name"
find "games/$name" -type f -exec perl -pi -e \
  "s/star-catcher/$name/g; s/star_catcher/${name//-/_}/g; s/Star Catcher/$title/g; s/StarCatcher/${title// /}/g" {} +
if ! cargo metadata -q --format-version 1 >/dev/null; then
  rm -rf "games/$name"
  fail "cargo does not take the name $name"
fi
cargo fmt -p "$name"
say "Made games/$name; its Cargo.toml and src/view.rs still have the example's words. Play it with: ./build.sh play $name"
