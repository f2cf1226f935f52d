# shellcheck shell=bash
# Sourced by scripts/test: runs named steps, two at a time, and says how long each took.

logs=$(mktemp -d)
trap '[ ! -e "$logs/failed" ] || cat "$logs/failed" >&2; rm -rf "$logs"' EXIT

# Runs a command as the step named $1. Its output is printed when it ends, so that it is not mixed with
# that of a step beside it. Once any step has failed, no other starts.
step() {
  local name=$1 log status TIMEFORMAT="%0R s, with %0U + %0S s of CPU"
  shift
  [ ! -e "$logs/failed" ] || return
  log=$(mktemp "$logs/XXXXXX")
  echo "-- $name: started at $SECONDS s"
  # Under `||` or `if`, bash would carry on past a failure within the command.
  set +e
  { time { (set -e; "$@") >"$log" 2>&1; }; } 2>"$log.time"
  status=$?
  set -e
  [ $status = 0 ] || echo "Failed: $name" >>"$logs/failed"
  echo "== $name: $(cat "$log.time")" | cat "$log" -
  return $status
}

# Runs two functions at once, and fails if either does. Unlike a job in the background, a pipeline
# stops at Ctrl+C. Nothing goes down the pipe.
side_by_side() {
  { "$1" >&3 | "$2"; } 3>&1
}
