#!/usr/bin/env bash
# The one entry point. Each command is a script in scripts/, which fetches what it lacks.
set -euo pipefail
cd "$(dirname "$0")"
source scripts/common.sh

usage() {
  cat <<EOT
Usage: ./build.sh COMMAND

  play [GAME] [OPTIONS]   Play; with no display, serve the web build instead
  test                    Run the linters and every test
  lint                    Run only the linters and type checks
  bench [GAME]            Measure a game against its budgets
  desktop [GAME]          Build dist/GAME, an executable for this machine
  web [GAME]              Build dist/GAME-web.zip
  android [GAME]          Build dist/GAME.apk
  all [GAME]              Build all three

Games: $(games | xargs)
EOT
}

command=${1:-help}
shift || true
case $command in
  play | test | lint) exec "scripts/$command.sh" "$@" ;;
  bench | desktop | web | android | all)
    [ $# -le 1 ] || fail "$command takes one game at most"
    [ $# -eq 0 ] || check_game "$1"
    [ "$command" != all ] || command="desktop web android"
    for game in ${1:-$(games)}; do
      for target in $command; do "scripts/$target.sh" "$game"; done
    done
    ;;
  help | -h | --help) usage ;;
  *) fail "there is no command '$command'; see ./build.sh help" ;;
esac
