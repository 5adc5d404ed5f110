#!/usr/bin/env bash
# Plays the castle in a window. With no display, plays its demo headless and saves a picture.
set -euo pipefail
cd "$(dirname "$0")/.."

run=(build/bin/pocketport run build/bin/castle)
if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} && ${POCKETPORT_HEADLESS:-0} == 0 ]]; then
    echo "Arrows move, Z jumps, X attacks and Enter starts or pauses."
    echo "F11 is full screen, F3 shows frame times, F12 saves a screenshot and Esc quits."
    exec "${run[@]}"
fi

script=examples/castle/scripts/demo.txt
picture=$PWD/build/castle.png
last_frame=$(awk '$1 ~ /^[0-9]+$/ { frame = $1 } END { print frame }' "$script")
saves=$(mktemp -d) # a save of the player's would change the demo
trap 'rm -rf "$saves"' EXIT
echo "There is no display, so the castle plays $script headless."
"${run[@]}" --headless --script "$script" --frames "$last_frame" --saves "$saves" \
    --screenshot "$last_frame:$picture" --stats 2>&1
echo "Its last frame is $picture"
