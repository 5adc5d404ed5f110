#!/usr/bin/env bash
# shellcheck source=tests/support/test.sh
source "$PP_SOURCE_DIR/tests/support/test.sh"

[[ -e $PP_BUILD_DIR/web/index.html ]] || { echo "skipped: \`make test-targets\` builds the page"; exit 77; }
node "$PP_SOURCE_DIR/web/tests/page.test.js"
