#!/usr/bin/env bash
# Compiles the released games, example and server against today's `shared`. It needs git's history.
set -euo pipefail
source scripts/common.sh

RELEASE=f00cebc
need_desktop
folder=$TARGET/release-$RELEASE
rm -rf "$folder"
mkdir -p "$folder/tools"
git archive $RELEASE games examples server tests assets tools/dev | tar -xm -C "$folder"
cp -R Cargo.lock shared "$folder"
cp -R tools/bake "$folder/tools"
git show $RELEASE:Cargo.toml | sed '/^\[workspace.dependencies\]/,$d' >"$folder/Cargo.toml"
sed -n '/^\[workspace.dependencies\]/,$p' Cargo.toml | sed 's/^\[workspace.lints.rust\]/&\ndeprecated = "allow"/' >>"$folder/Cargo.toml"
cargo check --manifest-path "$folder/Cargo.toml" --target-dir "$TARGET" --workspace --all-targets
say "All of $RELEASE compiles"
