# shellcheck shell=bash
# What the tests of ARM11 code share.
source "$PP_SOURCE_DIR/tests/support/test.sh"

# options PROGRAM LINE...: for the program's next runs in this folder.
options() {
    printf '%s\n' "${@:2}" >"$1.options"
}

# arm11 PROGRAM WORD...: runs it as if it lay in this folder. A later processor's instruction kills it.
arm11() {
    qemu-arm -cpu arm11mpcore -0 "$1" "$PP_BUILD_DIR/arm11/bin/$1" "${@:2}"
}

# The same, leaving a line for each frame in counts.txt.
counted() {
    QEMU_PLUGIN=file=${PP_BUILD_DIR//,/,,}/tests/arm11/count.so,to=counts.txt arm11 "$@"
}

# at_most NAME LIMIT [FRAMES_LEFT_OUT]: prints the instructions of the median frame and of the worst.
at_most() {
    local median worst
    read -r median worst < <(awk -v first="${3:-0}" '$1 == "frame" && ++frame > first { print $4 }' counts.txt |
        sort -n | awk '{ all[NR] = $1 } END { print all[int((NR + 1) / 2)], all[NR] }')
    echo "counted: $1: median $median, worst $worst instructions"
    ((median > 10000 && worst <= $2)) || fail "$1 may take $2 instructions"
}
