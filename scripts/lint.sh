#!/usr/bin/env bash
# Usage: lint.sh [--fix] [FILE...]
# Lints the given files, or all that git knows or would add. --fix only rewrites the C layout.
set -euo pipefail
cd "$(dirname "$0")/.."

fix=false
if [[ ${1:-} == --fix ]]; then
    fix=true
    shift
fi
files=("$@")
((${#files[@]} > 0)) || mapfile -t files < <(git ls-files --cached --others --exclude-standard)

# Runs a command on the files whose names match a pattern, a few files to each core.
each() {
    local pattern=$1
    shift
    printf '%s\n' "${files[@]}" | { grep -E "$pattern" || true; } |
        xargs -r -d '\n' -n 8 -P "$(getconf _NPROCESSORS_ONLN)" "$@"
}

if $fix; then
    each '\.[ch]$' clang-format -i
    exit
fi

each '\.[ch]$' clang-format --dry-run -Werror
each '\.(ba)?sh$|^\.ci/run$' shellcheck -x -P SCRIPTDIR -P .
if printf '%s\n' "${files[@]}" | grep '^web/.*\.js$' >/dev/null; then
    (cd web && node_modules/.bin/eslint . && node_modules/.bin/tsc)
fi
# These need the headers of another compiler, or of a vendor's SDK.
mapfile -t files < <(printf '%s\n' "${files[@]}" | grep -vE '^(cmake/lx7/|src/platform/(3ds/|esp32s3/|windows/|console/arm11))')
# The analyser gets a fifth of its usual steps for each function, which keeps CI in its time.
each '\.c$' clang-tidy --quiet -p build --extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes=45000} \
    --extra-arg=-Wno-unknown-warning-option \
    --extra-arg=-Wno-ignored-optimization-argument --extra-arg=-fno-caret-diagnostics
echo "Lint is clean."
