#!/usr/bin/env bash
# ThreadSanitizer finds no race between a board's threads, and does find one that is planted.
set -euo pipefail

# Its runtime cannot start where addresses are randomised more widely than it expects.
fixed=()
if setarch -R true 2>/dev/null; then
    fixed=(setarch -R)
fi

"${fixed[@]}" "$1"
TSAN_OPTIONS=halt_on_error=1 "${fixed[@]}" "$1" --draw-unannounced 2>planted.txt || true
grep -q 'ThreadSanitizer: data race' planted.txt
