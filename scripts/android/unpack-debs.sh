#!/usr/bin/env bash
# unpack-debs.sh SUITE ARCH FOLDER download|install PACKAGE...
#
# Unpacks Debian packages of any release and architecture into FOLDER, once, and installs nothing.
# "install" takes their dependencies too.
set -euo pipefail
source scripts/common.sh
suite=$1 arch=$2 folder=$3 verb=$4
shift 4
[ ! -e "$folder/.complete" ] || exit 0

say "Fetching $* from Debian $suite"
# A private apt, which believes that nothing is installed.
apt=$(mktemp -d)
trap 'rm -rf "$apt"' EXIT
mkdir -p "$apt"/{lists/partial,archives/partial,empty} "$folder"
touch "$apt/status"
# shellcheck disable=SC2016 # apt expands it
mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sort -u | sed -n 1p)}
[ -n "$mirror" ] || fail "apt knows no Debian mirror here; run apt-get update, or name one in DEBIAN_MIRROR"
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" >"$apt/sources"

private_apt() {
  apt-get -qq -o "Dir::Etc::sourcelist=$apt/sources" -o "Dir::Etc::sourceparts=$apt/empty" \
    -o "Dir::State::lists=$apt/lists" -o "Dir::State::status=$apt/status" -o "Dir::Cache=$apt" \
    -o "APT::Architecture=$arch" -o "APT::Architectures=$arch" -o "APT::Sandbox::User=$(id -un)" "$@"
}

private_apt update
if [ "$verb" = install ]; then
  private_apt install --yes --download-only --no-install-recommends "$@"
else
  (cd "$apt/archives" && private_apt download "$@")
fi
for package in "$apt"/archives/*.deb; do dpkg --extract "$package" "$folder"; done
touch "$folder/.complete"
