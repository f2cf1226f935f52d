#!/usr/bin/env bash
# Plays in the native window by mouse and keyboard, and reads the outcome from the saves. Needs a display.
set -euo pipefail
binary=$1
XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME LANG=C.UTF-8 LIBGL_ALWAYS_SOFTWARE=1 MESA_SHADER_CACHE_DISABLE=true
game=
trap '[ -z "$game" ] || kill "$game"; rm -rf "$XDG_DATA_HOME"' EXIT

start() {
  "$binary" "$@" &
  game=$!
  window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Goraku$')
  xdotool windowfocus --sync "$window"
}

# Repeats a command until a save holds the text, as input before the first frame has nothing to land on.
until_saved() {
  local text=$1
  shift
  for _ in $(seq 120); do
    "$@"
    sleep 0.5
    grep -rqsF -- "$text" "$XDG_DATA_HOME" && return
  done
  echo "No save holds $text:" >&2
  grep -rs . "$XDG_DATA_HOME" >&2
  return 1
}

# The middles of b2 and b3 in a window of 1100 by 740.
drag_chick() {
  xdotool mousemove --window "$window" 418 450 mousedown 1 mousemove --window "$window" 418 290 mouseup 1
}

start open '#/shogi?opponent=human'
until_saved 'moves=b2b3"' drag_chick
# The focus starts on the lion that is to move, at the top of its file, and Up leads back there.
until_saved 'moves=b2b3,b4b3"' xdotool key --delay 100 Up Up Up Return Down Return

# The system kills a process that writes past this size, which here is in the middle of the next save.
saves=$XDG_DATA_HOME/goraku
before=$(cat "$saves"/shogi.record.*)
prlimit --pid "$game" --fsize=40 --core=0
xdotool key f
timeout 60 tail --pid "$game" --sleep-interval 0.1 -f /dev/null
wait "$game" || [ "$(kill -l $?)" = XFSZ ]
game=
[ "$(cat "$saves"/.tmp* | wc -c)" = 40 ]
[ "$(cat "$saves"/shogi.record.*)" = "$before" ]

touch --date yesterday "$saves"/.tmp*
start open '#/shogi?opponent=human&moves=b2b3,b4b3'
until_saved '"flipped":true' xdotool key f
[ "$(find "$saves" -name 'shogi.record.*' -o -name 'aside.*' | wc -l)" = 1 ]
[ -z "$(find "$saves" -name '.tmp*' -mmin +60)" ]
echo "The window plays, saves, outlives being killed while saving, and resumes."
