# shellcheck shell=bash
# What the tests of stored files share. The folders beside this hold what each release wrote. They
# are never changed: a release with a new version of a format adds a folder.
source "$PP_SOURCE_DIR/tests/support/test.sh"

command -v castle >/dev/null || { echo "skipped: the examples are not built"; exit 77; }
cp -r "$PP_SOURCE_DIR/tests/stored/0.1.0" old
tar -xf old/town.pack.tar.xz -C old
old=$PWD/old
town=$PP_BUILD_DIR/tests/fogtown.pack

# taps FILE BUTTON...: a script that taps them in turn. A dash is a pause.
taps() {
    local frame=2 button
    for button in "${@:2}"; do
        [[ $button == - ]] || printf '%s\n' "$frame press $button" "$((frame + 2)) release $button"
        frame=$((frame + 6))
    done >"$1"
    echo "$((frame + 6)) quit" >>"$1"
}

# Each loads what is stored and writes it again. The castle's game continues at a bell.
taps resave.txt cross cross - - - - - - cross - - - cross - up cross -
taps brighten.txt down cross right circle
printf '%s\n' "0 press start" "20 release start" "30 press square" "40 quit" >ring.txt
# shellcheck disable=SC2034 # the tests use them
resave=(pocketport play "$town" --headless --script "$PWD/resave.txt") \
    brighten=(pocketport play "$town" --headless --script "$PWD/brighten.txt") \
    ring=(pocketport run "$(command -v castle)" --headless --saves . --script "$PWD/ring.txt") \
    hello=(pocketport run "$(command -v hello)" --headless --script "$old/walk.txt")
