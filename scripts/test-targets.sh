#!/usr/bin/env bash
# Runs tests as other processors' code, and in a browser.
set -euo pipefail
cd "$(dirname "$0")/.."

# On an Arm machine, `make test` has done this.
[[ $(uname -m) == aarch64 ]] || scripts/test-arm64.sh
cmake/lx7/set-up.sh >/dev/null
ctest --preset targets -j "$(getconf _NPROCESSORS_ONLN)"
