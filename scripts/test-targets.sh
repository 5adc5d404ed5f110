#!/usr/bin/env bash
# Runs tests as other processors' code.
set -euo pipefail
cd "$(dirname "$0")/.."

# On an Arm machine, `make test` has done this.
[[ $(uname -m) == aarch64 ]] || scripts/test-arm64.sh
if [[ -x scripts/test-lx7.sh ]]; then
    scripts/test-lx7.sh
fi
