#!/usr/bin/env bash
# Usage: coverage.sh [--print] [BUILD]
# Rewrites docs/coverage.md, or prints it, from the headers, the built SDK and each library's basis.md.
# It fails if a header declares something that nothing defines.
set -euo pipefail
export LC_ALL=C
root=$(cd "$(dirname "$0")/.." && pwd)

print=false
if [[ ${1:-} == --print ]]; then
    print=true
    shift
fi
build=$(cd "${1:-$root/build}" && pwd)
$print || cmake --build "$build" --target pocketport-psyq-wide >&2
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$root"

# Each line of these is a name, a tab, and the library or header that has it.

list_definitions() {
    local source objects=()
    for source in src/psyq/{lib*,psyz,stage}/*.c; do
        objects+=("$build/CMakeFiles/pocketport-psyq-wide.dir/$source.o")
    done
    nm --print-file-name --extern-only --defined-only --portability "${objects[@]}" |
        sed -nE 's|.*/src/psyq/([^/]*)/[^/]*: (_?[A-Za-z0-9]\w*) .*|\2\t\1|p' # not the sanitizers' own
}

# gcc writes out each function that it meets, with its file. Variables are found in the text.
list_declarations() {
    gcc -w -Iinclude -Iinclude/psyq -fsyntax-only -aux-info "$work/functions" "$work/all.c"
    sed -nE -e 's|^/\* include/psyq/([^:]*):.* \*/ ([^(]*\(\*)?[^(]*\b(\w+) \([^*].*|\3\t\1|p' \
        -e 's|^/\* include/psyq/([^:]*):.* \*/ extern \w+ (\w+);$|\2\t\1|p' "$work/functions"
    awk '/^# [0-9]+ "/ { ours = sub(/^"include\/psyq\//, "", $3); file = substr($3, 1, length($3) - 1) }
        ours && /^extern [^(]*;$/ {
            gsub(/\[[^]]*\]|[*;]/, "")
            for (i = split($0, parts, ","); i > 0; i--) print words[split(parts[i], words, " ")] "\t" file
        }' "$work/all.i"
}

# Those that take arguments, and those that are another name for a function or for such a macro.
list_macros() {
    awk 'FILENAME == ARGV[1] { declared[$1]; next }
        /^# [0-9]+ "/ { ours = sub(/^"include\/psyq\//, "", $3); file = substr($3, 1, length($3) - 1) }
        !ours || $1 != "#define" { next }
        sub(/\(.*/, "", $2) { declared[$2]; print $2 "\t" file; next }
        NF == 3 { means[$2] = $3; header[$2] = file }
        END { for (name in means) if (means[name] in declared) print name "\t" header[name] }
    ' "$work/declared" "$work/all.i"
}

# The linker is asked, since a header may give a function another name or leave it to the host.
require_definitions() {
    {
        cat "$work/all.c"
        cut -f1 "$work/declared" | grep -v ^pp_ | sort -u | sed 's/.*/#undef &\nvoid *use_& = \&&;/'
        echo 'int main(void) { return 0; }'
    } | gcc -w -Iinclude -Iinclude/psyq -x c -c -o "$work/uses.o" -
    cut -f1 "$work/defined" | sed 's/.*/& = 0;/' >"$work/defined.ld"
    gcc -no-pie -o "$work/uses" "$work/uses.o" "$work/defined.ld" -lm
}

# Gives LIBRARY, KIND and NAME. A name belongs to the library that defines it, or else to its header's.
classify() {
    awk -F '\t' -v OFS='\t' '
        function library_of(header) {
            if (header ~ /^(psyz|common)/) return "psyz"
            if (header ~ /gte|^inline_/) return "libgte"
            if (header ~ /packets/) return "libgpu"
            if (header ~ /files|^sys\/file/) return "libcard"
            if (header ~ /^(kernel|r3000|asm|romio)/) return "libapi"
            return sub(/\.h$/, "", header) && header ~ /^lib/ ? header : "libc"
        }
        FILENAME == ARGV[1] { sub(/^pp_/, "", $1); home[$1] = $2 == "stage" ? "psyz" : $2; next }
        $1 ~ /^(pp|PP)_/ || seen[$1]++ { next }
        FILENAME == ARGV[2] { print $1 in home ? home[$1] : library_of($2), "function", $1; next }
        FILENAME == ARGV[3] { print library_of($2), "macro", $1; next }
        { print home[$1], "function", $1 } # what games declare for themselves
    ' "$work/defined" "$work/declared" "$work/macros" <(cat "$work/defined") | sort
}

names_of() {
    awk -F '\t' -v library="$1" -v kind="$2" '$1 == library && $2 == kind { print $3 }' "$work/names"
}

print_names() {
    local names
    names=$(names_of "$1" "$2")
    [[ -z $names ]] || printf '\n%s\n' "$(echo "**$3:** \`${names//$'\n'/\` \`}\`" | fold -sw 100 | sed 's/ $//')"
}

print_page() {
    local library libraries
    mapfile -t libraries < <(cut -f1 "$work/names" | uniq)
    cat <<'EOF'
# SDK coverage

Every function, variable and macro that the SDK has, by library. `scripts/coverage.sh` makes this
page from the headers, the built libraries and each `src/psyq/*/basis.md`; a test fails if it is out
of date, or if a header declares something that would not link. Types and constants are in the headers.

Each section says what our knowledge of the library's behaviour rests on. Its list gives the
exceptions: names that are absent, or do less than on the console. libhmd, libgun, libmcx and mcgui
are absent altogether. [`pocketport doctor`](doctor.md) lists the names that one game needs and we lack.

The measure is the 624 names that the sources of twelve games use: Symphony of the Night, Metal Gear
Solid, Silent Hill, Final Fantasy VII, Driver 2, Crash Team Racing, Vagrant Story, Soul Reaver,
Xenogears, Frogger, Doom and LSD. Where the outside test data holds that survey, a second test fails
unless each is in the header where games look for it, or is an exception here.

| Library | Functions and variables | Macros |
|---|--:|--:|
EOF
    for library in "${libraries[@]}"; do
        echo "| [$library](#$library) | $(names_of "$library" function | wc -l) | $(names_of "$library" macro | wc -l) |"
    done
    echo "| all | $(grep -c $'\tfunction\t' "$work/names") | $(grep -c $'\tmacro\t' "$work/names") |"
    for library in "${libraries[@]}"; do
        printf '\n## %s\n\n' "$library"
        cat "src/psyq/$library/basis.md"
        print_names "$library" function "Functions and variables"
        print_names "$library" macro Macros
    done
}

# psyz's headers come last, since they rename the file calls.
(cd include/psyq && printf '#include <%s>\n' sys/*.h lib*.h ./*.h psyz/*.h) | sed 's|<\./|<|' >"$work/all.c"
gcc -w -Iinclude -Iinclude/psyq -E -dD "$work/all.c" >"$work/all.i"
list_definitions >"$work/defined"
# A module defines these two.
list_declarations | grep -vE '^Psyz_Module(Start|Stop)\b' >"$work/declared"
list_macros >"$work/macros"
require_definitions
classify >"$work/names"
print_page >"$work/page"
if $print; then
    cat "$work/page"
else
    cp "$work/page" docs/coverage.md
fi
