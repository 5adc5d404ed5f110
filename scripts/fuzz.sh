#!/usr/bin/env bash
# Usage: fuzz.sh [SECONDS [TARGET...]]
# Fuzzes each target for that long, and keeps what it learns in build/fuzz/corpus. With no time it
# makes the tests' short run, from the seeds alone and with the same changes to them each time.
set -euo pipefail
cd "$(dirname "$0")/.."
home=$PWD/build/fuzz seconds=${1:-}

fuzz() {
    local limits=(-seed=1 -runs=300 -max_total_time=2) corpus=found
    [[ -z $seconds ]] || limits=(-max_total_time="$seconds") corpus=$home/corpus/$1
    rm -rf "$home/work/$1" && cp -r "$home/seeds/beside" "$home/work/$1" && cd "$home/work/$1"
    mkdir -p "$corpus"
    # The options of a run keep their text until the program ends.
    [[ $1 != options ]] || export ASAN_OPTIONS=detect_leaks=0
    if PP_FUZZ=$1 "$home/bin/fuzz" "${limits[@]}" -timeout=25 -rss_limit_mb=2560 -close_fd_mask=1 \
        "$corpus" "$home/seeds/$1" >log 2>&1; then
        grep -a DONE log | awk -v name="$1" '{ printf "fuzz: %-12s %9d inputs, %5d edges\n", name, substr($1, 2), $4 }'
    else
        tail -40 log && echo "fuzz: $1 FAILED; its input is in $PWD" && return 1
    fi
}

if [[ ${PP_FUZZ:-} ]]; then
    fuzz "$PP_FUZZ"
    exit
fi

cmake --preset fuzz >/dev/null
cmake --build --preset fuzz
rm -rf "$home/seeds" && mkdir -p "$home"/{seeds,work}
(cd "$home/seeds" && "$home/../../fuzz/seeds.sh" "$home/.." >/dev/null)
targets=("${@:2}")
((${#targets[@]} > 0)) || mapfile -t targets < <("$home/bin/fuzz")
printf '%s\n' "${targets[@]}" |
    xargs -P "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" -I {} env PP_FUZZ={} scripts/fuzz.sh "$seconds"
