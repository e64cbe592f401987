#!/usr/bin/env bash
# The one entry point. Each command is a script in scripts/, which fetches what it lacks.
set -euo pipefail
cd "$(dirname "$0")"
source scripts/common.sh

usage() {
  cat <<EOT
Usage: ./build.sh COMMAND

  play [GAME] [OPTIONS]   Play; with no display, serve the web build instead
  test                    Run the linters and every test that needs no package
  test-packages           Build the packages, and run the rest
  lint                    Run only the linters and type checks
  check-release           Compile the released games against today's shared
  bench [GAME...]         Measure against the budgets; with no game named, the server too
  bench-server            Measure only the server
  fuzz [PARSER...]        Run cargo-fuzz on each parser for ten minutes
  new NAME                Start games/NAME as a copy of the example
  reel [GAME...]          Film the README's moving pictures
  contact-sheets GAME OPTIONS
                          A whole run in colour, in grey and as the colour-blind see it

  all [GAME...]           Build all of these into dist/
  web [GAME...]           GAME-web.zip for itch.io, and GAME.html that plays from disk
  android [GAME...]       GAME.apk
  desktop [GAME...]       GAME-$(host).tar.gz, for this machine
  windows [GAME...]       GAME-windows-x86_64.zip
  pictures [GAME...]      store/GAME/, a cover and screenshots
  site [GAME...]          site/, a front page and the games
  serve [OPTIONS]         Build the site, and serve it with a leaderboard on this machine

Games: $(games | xargs)
EOT
}

command=${1:-help}
shift || true
case $command in
  play | test | test-packages | check-release | lint | new | serve | bench-server | fuzz | contact-sheets) exec "scripts/$command.sh" "$@" ;;
  help | -h | --help) usage && exit ;;
  bench | all | web | android | desktop | windows | pictures | reel | site) ;;
  *) fail "there is no command '$command'; see ./build.sh help" ;;
esac

for game in "$@"; do check_game "$game"; done
# With no game named, one that has left the repository leaves the site too.
[[ $# -gt 0 || ! $command =~ all|site ]] || rm -rf dist/site
read -ra chosen <<<"${*:-$(games | xargs)}"
mkdir -p dist

# Runs each script named, in turn.
build() { for script in "$@"; do "scripts/$script.sh" "${chosen[@]}" || return; done; }

case $command in
  bench) build bench && { [ $# -gt 0 ] || scripts/bench-server.sh; } && exit ;;
  all) side_by_side 'build desktop pictures windows' 'build web android' && build site ;;
  site) side_by_side 'build desktop pictures' 'build web' && build site ;;
  pictures) build desktop pictures ;;
  reel) build desktop reel && exit ;;
  *) build "$command" ;;
esac || fail "$command was not finished; the cause is above"
scripts/sizes.sh "${chosen[@]}"
