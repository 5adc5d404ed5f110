#!/usr/bin/env bash
# `pocketport replay`, on a dump of a game's run.
source "$PP_SOURCE_DIR/tests/platform/games.sh"

printf '%s\n' '2 press right' '5 press down' '9 quit' >script
pocketport run template-wide --script script --dump run.psxgpu --hashes run.hashes \
    --screenshot 9:run.png

test_a_dump_replays_to_the_frames_of_its_run() {
    (($(cut -d ' ' -f 2 ../run.hashes | sort -u | wc -l) > 5)) || fail "the game stood still"
    zstd -q ../run.psxgpu -o run.zst
    xz -c ../run.psxgpu >run.xz
    for dump in ../run.psxgpu run.zst run.xz; do
        pocketport replay "$dump" --hashes hashes
        cmp hashes ../run.hashes
    done
    expect 0 'all 9 frames match' pocketport replay run.xz --kernel reference --compare hashes
}

test_threads_give_the_same_frames() {
    expect 0 'all 9 frames match' pocketport replay ../run.psxgpu --threads 3 --compare ../run.hashes
    expect 2 'from 1 to 16' pocketport replay ../run.psxgpu --threads 17
}

test_the_picture_and_vram_are_those_of_the_end() {
    pocketport replay ../run.psxgpu --png end.png --vram vram
    cmp end.png ../run.png
    same 1048576 "$(wc -c <vram)"
    # The background is 16, 24, 64, which is 2, 3, 8 in five bits.
    same ' 62 20' "$(od -An -tx1 -N2 vram)"
}

test_frames_can_be_repeated_and_limited() {
    expect 0 '27 frames in' pocketport replay ../run.psxgpu --headless --repeat 3 --stats
    pocketport replay ../run.psxgpu --frames 4 --hashes hashes --screenshot 3:third.png
    same "$(head -4 ../run.hashes)" "$(cat hashes)"
    same "$(hash_at 3 hashes)" "$(hash_of third.png)"
}

test_with_nothing_to_write_it_plays_in_a_window() {
    export SDL_VIDEODRIVER=dummy SDL_FRAMEBUFFER_ACCELERATION=0
    expect 0 '9 frames in' pocketport replay ../run.psxgpu --stats
    SDL_VIDEODRIVER=none expect 1 'cannot open a window' pocketport replay ../run.psxgpu
}

test_a_bad_dump_or_call_writes_nothing() {
    head -c -2 ../run.psxgpu >cut.psxgpu
    expect 1 'cut.psxgpu: ' pocketport replay cut.psxgpu --png a.png --hashes hashes
    expect 1 'offset' pocketport replay ../script --png a.png
    expect 2 'cut.psxgpu is named twice' pocketport replay cut.psxgpu --vram ./cut.psxgpu
    expect 2 '--repeat takes a whole number' pocketport replay cut.psxgpu --repeat 0
    expect 2 '"quick" is not a kernel' pocketport replay cut.psxgpu --kernel quick
    holds_only cut.psxgpu
}

run_tests
