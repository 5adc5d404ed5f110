#!/usr/bin/env bash
# A game in a real window, on an X server of the test's own, played with real key events.
if [[ -z ${PP_OWN_DISPLAY:-} ]]; then
    # Left to itself the server restarts whenever its last client goes, and turns the next away.
    PP_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1000x700x24 -noreset' \
        bash "$0"
fi
source "$PP_SOURCE_DIR/tests/platform/games.sh"

unset POCKETPORT_HEADLESS WAYLAND_DISPLAY
export SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0

# Sets `game` and `window`. With no window manager, the test must hand over the keyboard itself.
open_window() {
    in_background log pocketport run "$@"
    game=$!
    await xdotool search --onlyvisible --name "^$1\$"
    window=$(xdotool search --onlyvisible --name "^$1\$")
    xdotool windowfocus --sync "$window"
}

# The window, shrunk again without filtering, is the screenshot, but for the row that changes.
shows() {
    local rows=crop=320:239:0:1
    ffmpeg -v error -y -f x11grab -draw_mouse 0 -window_id "$window" -i "$DISPLAY" -frames:v 1 seen.png
    [[ $(hash_of seen.png -vf "scale=320:240:flags=neighbor,$rows") == "$(hash_of "$1" -vf $rows)" ]]
}

test_keys_are_played_recorded_and_replayed_to_the_same_frames() {
    for layout in "${layouts[@]}"; do
        open_window "pads-$layout" --scale 2 --record recording --hashes hashes
        xdotool keydown Right keydown z
        await grep -q 'port 0: 4020' log
        xdotool keyup z keyup Right key F12
        await test -e screenshot-001.png
        await shows screenshot-001.png
        xdotool key Escape
        ends_with 0 "$game"
        same "$(wc -l <hashes) quit" "$(tail -1 recording)"
        expect 0 'frames match' pocketport run pads-wide --headless --script recording --compare hashes
        rm screenshot-001.png
    done
}

test_the_overlay_comes_and_goes() {
    open_window pads-wide --screenshot 1:first.png
    await shows first.png
    xdotool key F3
    await eval '! shows first.png'
    xdotool key F3
    await shows first.png
    xdotool key Escape
    ends_with 0 "$game"
}

run_tests
