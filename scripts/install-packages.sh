#!/usr/bin/env bash
# Usage: install-packages.sh GROUP...
# Installs the Debian packages of scripts/packages/GROUP.txt that are missing, saying so first.
# On other systems it only names them. A name ending in @ARCH is wanted on that architecture alone.
set -euo pipefail

lists=()
for group in "$@"; do
    lists+=("$(dirname "$0")/packages/$group.txt")
done
mapfile -t wanted < <(sed -e 's/[[:space:]]*#.*//' -e '/^$/d' "${lists[@]}")

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "Pocketport needs your system's equivalents of these Debian packages:"
    echo "  ${wanted[*]%@*}"
    exit 0
fi

native=$(dpkg --print-architecture)
missing=()
for entry in "${wanted[@]}"; do
    [[ $entry != *@* || ${entry#*@} == "$native" ]] || continue
    package=${entry%@*}
    states=$(dpkg-query -W -f '${Architecture} ${db:Status-Status}\n' "$package" 2>/dev/null || true)
    architecture=$native
    [[ $package != *:* ]] || architecture=${package#*:}
    grep -Eqx "($architecture|all) installed" <<<"$states" || missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

as_root=(env DEBIAN_FRONTEND=noninteractive)
((EUID == 0)) || as_root=(sudo "${as_root[@]}")

echo "Installing Debian packages: ${missing[*]}"
for architecture in $(printf '%s\n' "${missing[@]}" | sed -n 's/.*://p' | sort -u); do
    echo "Some are libraries for $architecture programs, so this also enables that architecture."
    "${as_root[@]}" dpkg --add-architecture "$architecture"
done
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
