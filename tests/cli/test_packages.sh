#!/usr/bin/env bash
# The tarball and the Debian package are each all that a user needs, with their manual and completion.
source "$PP_SOURCE_DIR/tests/support/test.sh"
[[ $PP_BUILD_DIR != */sanitize ]] || { echo "skipped: a sanitized kit is not packaged"; exit 77; }

"$PP_SOURCE_DIR/packaging/build.sh" "$PP_BUILD_DIR" packages >/dev/null
packages=$PWD/packages
PATH=${PATH//$PP_BUILD_DIR/absent}

# The files that strace saw opened or run, a whole path to a line. Other arguments it may cut short.
files_used() {
    printf '%b\n' "$(sed -nE 's/^[0-9]+ +execve\("([^"]*)".*/\1/p; s/^.*\) += [0-9]+<(.*)>$/\1/p' calls)"
}

# Shows that nothing of the checkout is read, but for this test's own folder.
alone() {
    local checkout scratch file
    checkout=$(realpath "$PP_SOURCE_DIR") scratch=$(realpath "$packages/..")
    strace -f -qq -y -e 'trace=/^(open|openat2?|execve)$' -e status=successful -o calls "$@" || return
    while IFS= read -r file; do
        [[ $file != "$checkout"/* || $file == "$scratch"/* ]] || fail "$* read $file, of the checkout"
    done < <(files_used | sort -u | xargs -d '\n' realpath -m)
}

test_reading_the_checkout_would_be_seen() {
    ln -s "$PP_SOURCE_DIR/LICENSE" link
    expect 1 "/LICENSE, of the checkout" alone cat link
    [[ $PP_BUILD_DIR != "$PP_SOURCE_DIR"/* ]] ||
        expect 1 "/pocketport, of the checkout" alone "$PP_BUILD_DIR/bin/pocketport" --help
    expect 0 "" alone true "$PP_SOURCE_DIR/LICENSE"
    expect 3 "" alone sh -c 'exit 3'
}

use_kit() {
    PATH=$1/bin:$PATH
    alone pocketport new port
    alone cmake -S port -B port/build >log
    alone cmake --build port/build >log
    expect 0 "5 frames" alone pocketport run port/build/port --frames 5 --stats
    alone pocketport pack "$1/share/pocketport/fogtown" -o town.pack
    expect 0 "20 frames" alone pocketport play town.pack --headless --frames 20 --stats --screenshot 20:town.png
    [[ -s town.png ]] || fail "there is no picture"
    grep -q 'execve.*pocketport-story-fogtown' calls || fail "the pack played without its story"
    expect 0 "5 frames" alone pocketport run "$1/libexec/pocketport/castle" --frames 5 --stats
}

test_the_tarball_builds_a_new_port_and_packs_and_plays_fogtown() {
    mkdir "a café" && tar xf "$packages"/*.tar.gz -C "a café"
    use_kit "$(echo "$PWD/a café"/pocketport-*)"
}

test_the_debian_package_holds_the_same_kit_and_links_to_it() {
    local link
    tar xf "$packages"/*.tar.gz
    dpkg -x "$packages"/*.deb root
    diff -r pocketport-* root/opt/pocketport
    for link in bin/pocketport share/{man/man1/pocketport.1,bash-completion/completions/pocketport}; do
        [[ -s root$(readlink "root/usr/$link") && -L root/usr/$link ]] || fail "/usr/$link leads nowhere"
    done
    expect 0 libzstd1 dpkg-deb --field "$packages"/*.deb Depends
}

test_the_manual_page_is_sound_and_has_every_option() {
    local command option
    tar xf "$packages"/*.tar.gz --strip-components 1
    groff -man -ww -T ascii -P -cbou share/man/man1/pocketport.1 >page 2>warnings
    [[ ! -s warnings ]] || fail "$(cat warnings)"
    for command in $(bin/pocketport --help | awk '/^  [a-z]/ { print $1 }'); do
        for option in $(bin/pocketport "$command" --help | awk '/^  --/ { print $1 }'); do
            sed -n "/^   $command\$/,/Example:/p" page | grep -q -- "^ *$option" || fail "$command lacks $option"
        done
    done
}

# offers "WORDS" TYPED...: what completion offers for the last word.
offers() {
    COMP_WORDS=(pocketport "${@:2}") COMP_CWORD=$(($# - 1))
    _pocketport "$PP_BUILD_DIR/bin/pocketport"
    [[ ${COMPREPLY[*]} == "$1" ]] || fail "${*:2} offers '${COMPREPLY[*]}', not '$1'"
}

test_completion_offers_commands_options_and_their_values() {
    # shellcheck source=packaging/pocketport.bash
    source "$PP_SOURCE_DIR/packaging/pocketport.bash"
    offers "pack play" p
    offers "--threads" replay a.psxgpu --th
    offers "banded" run game --kernel b
    offers "wide console" new port --layout ""
    offers "import" card i
    offers "" replay ""
    offers "" run game --script ""
    offers "" absent --
}

run_tests
