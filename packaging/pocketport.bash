# shellcheck shell=bash
# Completion for the pocketport command. It learns the commands and their options from --help.

_pocketport_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "${COMP_WORDS[COMP_CWORD]}")
}

_pocketport() {
    local program=${1/#\~/$HOME} word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} help takes
    COMPREPLY=()
    if ((COMP_CWORD == 1)); then
        _pocketport_offer "$("$program" --help | awk '/^  [a-z]/ { print $1 }') --help --version"
        return
    fi
    help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null) || return 0
    # One space parts an option from what it takes, and more than one from its description.
    takes=$(awk -v option="$before" '/^  --[a-z-]+ [^ ]/ && $1 == option { print $2 }' <<<"$help")
    [[ $before != --kernel ]] || takes='reference|banded|simd'
    ((COMP_CWORD > 2)) || takes=$(awk '{ print $4; exit }' <<<"$help")
    if [[ $word == -* ]]; then
        _pocketport_offer "$(awk '/^  --[a-z]/ { print $1 }' <<<"$help")"
    elif [[ $takes =~ ^[a-z0-9]+\| ]]; then
        _pocketport_offer "${takes//|/ }"
    fi
}

# Where that offers nothing, the shell offers files.
complete -o default -F _pocketport pocketport
