# Scripts source this file to run the real game on private displays, with temporary home folders.
# shellcheck shell=bash

cd "$(dirname "$0")/.." || exit
scripts/packages test
programs=${CARGO_TARGET_DIR:-target}/debug
scratch=$(mktemp -d)
export LC_ALL=C.UTF-8
unset WAYLAND_DISPLAY
trap 'kill $(jobs -p) 2>/dev/null; kill -CONT $(jobs -p) 2>/dev/null; wait; rm -rf "$scratch"' EXIT

# launch PROGRAM ARGS...: starts the program on a new $DISPLAY and gives its window the focus.
# It sets $game to the process id, and $folder to the folder with the program's home, events and log.
# If $SETTINGS is set, it is the text of the settings file.
launch() {
  folder=$(mktemp -d -p "$scratch")
  if [[ -v SETTINGS ]]; then
    mkdir "$folder/home"
    echo "$SETTINGS" >"$folder/home/settings.toml"
  fi
  # Without these malloc settings, some X servers map fresh memory for each frame, which slows their windows by a fifth.
  MALLOC_MMAP_THRESHOLD_=30000000 MALLOC_TRIM_THRESHOLD_=200000000 \
    Xvfb -displayfd 1 -screen 0 1280x720x24 -fbdir "$folder" -nolisten tcp -noreset >"$folder/display" 2>"$folder/xvfb" &
  timeout 20 sh -c "until [ -s '$folder/display' ]; do sleep 0.05; done"
  DISPLAY=:$(<"$folder/display")
  export DISPLAY
  launched_at=$EPOCHREALTIME
  MAZE_RACE_HOME=$folder/home "$programs/$1" "${@:2}" >"$folder/events" 2>"$folder/log" &
  game=$!
  timeout 20 sh -c 'until xdotool search --onlyvisible --name "Maze Race" windowfocus 2>/dev/null; do sleep 0.05; done'
}

# await EVENT: waits up to 120 s for the game to print the event, and fails if the game exits first.
await() {
  timeout 120 sh -c "until grep -q '\"$1\"' '$folder/events'; do kill -0 $game || exit; sleep 0.02; done"
}

quit() {
  kill "$game"
  wait "$game" || true
}

# route_keys OPTIONS...: prints the arrow keys for the shortest route through the generated maze, one on each line.
route_keys() {
  "$programs/maze-race" generate "$@" | "$programs/maze-race" solve - --json |
    sed 's/.*"path"://' | grep -o '[0-9]*,[0-9][0-9]*' |
    awk -F, 'NR > 1 { print ($1 > x ? "Right" : $1 < x ? "Left" : $2 > y ? "Down" : "Up") } { x = $1; y = $2 }'
}
