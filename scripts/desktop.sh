# Sourced by scripts that run the real game on a private display, with a scratch home.
# shellcheck shell=bash

cd "$(dirname "$0")/.." || exit
scripts/packages test
programs=${CARGO_TARGET_DIR:-target}/debug
scratch=$(mktemp -d)
export MAZE_RACE_HOME=$scratch/home LANG=C.UTF-8
unset WAYLAND_DISPLAY
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$scratch"' EXIT

Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset >"$scratch/display" &
until [[ -s $scratch/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$scratch/display")
export DISPLAY

# launch PROGRAM ARGS...: starts it as $game, and gives its window the focus.
launch() {
  "$programs/$1" "${@:2}" >"$scratch/events" 2>"$scratch/log" &
  game=$!
  timeout 20 sh -c 'until xdotool search --onlyvisible --name "Maze Race" windowfocus 2>/dev/null; do sleep 0.05; done'
}

await() {
  timeout 120 sh -c "until grep -q '\"$1\"' '$scratch/events'; do kill -0 $game || exit; sleep 0.02; done"
}

quit() {
  kill "$game"
  wait "$game" || true
}
