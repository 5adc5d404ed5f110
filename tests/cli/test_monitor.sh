#!/usr/bin/env bash
# pocketport monitor. socat plays the board on a pseudo-terminal, and binutils give the addresses.
source "$PP_SOURCE_DIR/tests/support/test.sh"

cat >game.c <<'END'
const short prices[64] = {1};
static inline __attribute__((always_inline)) void discount(volatile short *price) {
    *price = 9;
}
__attribute__((noinline)) void shop(void) {
    discount((short *)prices + 5);
}
int main(void) { shop(); return 0; }
END
cc -g -O1 -no-pie -fcf-protection=none game.c -o game.elf
elf=$PWD/game.elf

address() {
    printf '0x%08x' $((16#$(nm "$elf" | awk -v name="$1" '$3 == name { print $1 }') + ${2:-0}))
}

# panic HASH: as ESP-IDF 5.5 words one.
panic() {
    printf '%s\r\n' "Guru Meditation Error: Core  0 panic'ed (Cache error). " "Core  0 register dump:" \
        "PC      : $(address shop)  PS      : 0x00060530  A0      : 0x82001234  A1      : 0x3fc99e10  " \
        "EXCVADDR: $(address prices 10)  LBEG    : 0x400556d5  LEND    : 0x400556e5" "" \
        "Backtrace: $(address shop):0x3fc99e10 $(address main):0x3fc99e30 0x00000007:0x0 |<-CORRUPTED" \
        "" "ELF file SHA256: $1"
}
flashed=$(sha256sum "$elf" | cut -c 1-16)

# wait_for WORDS FILE
wait_for() {
    local try
    for ((try = 0; try < 200; try++)); do
        ! grep -qs "$1" "$2" || return 0
        sleep 0.05
    done
    fail "$2 never had '$1': $(cat "$2")"
}

test_a_panic_gets_its_functions_lines_and_variable() {
    panic "$flashed" >board.log
    pocketport monitor "$elf" --log board.log >decoded.txt && fail "a panic is a finding"
    (($(grep -c "^    $(address shop): discount at .*game.c:3$" decoded.txt) == 2)) ||
        fail "$(cat decoded.txt)"
    expect 0 "$(address main): main at " cat decoded.txt
    expect 0 "0x00000007: ?" cat decoded.txt
    expect 0 "byte 10 of \`prices\`" cat decoded.txt
    expect 1 "" grep warning decoded.txt
}

test_another_build_or_board_is_warned_of() {
    panic 0123456789abcdef >board.log
    expect 1 "is not the build that was flashed (its hash starts $flashed)" \
        pocketport monitor "$elf" --log board.log
    echo "pocketport: castle on the Waveshare ESP32-S3-Touch-LCD-2, with 90 KB" >board.log
    expect 0 "is for waveshare, not xiao" pocketport monitor --log board.log --board xiao
}

test_wrong_files_are_named() {
    panic "$flashed" >board.log
    expect 1 "give the firmware's ELF file" pocketport monitor --log board.log
    expect 1 "board.log is not an ELF file" pocketport monitor board.log --log board.log
    expect 1 "absent.elf: No such file" pocketport monitor absent.elf --log board.log
    expect 1 "board.log is not a serial port" pocketport monitor --port board.log
    expect 1 "no board came" pocketport monitor --port absent --seconds 1
}

test_it_waits_for_the_board_sends_keys_and_comes_back_after_a_reset() {
    mkfifo keyboard
    pocketport monitor "$elf" --port port --seconds 60 <keyboard >seen.txt 2>said.txt &
    local monitor=$! life
    exec 3>keyboard
    wait_for "waiting for port" said.txt
    for life in 1 2; do
        # The board greets whoever opens its port, and is gone after one key.
        socat PTY,link=port,rawer,wait-slave,pty-interval=0.05 \
            "SYSTEM:echo life $life; head -c 1 >key$life.txt" &
        wait_for "life $life" seen.txt
        printf x >&3
        wait $!
        expect 0 x cat "key$life.txt"
    done
    kill -TERM $monitor
    wait $monitor || (($? == 143))
    expect 0 2 grep -c "connected to port" said.txt
}

run_tests
