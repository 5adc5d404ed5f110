# shellcheck shell=bash
# For the scripts that make tools out of Debian's packages, with no privilege and installing nothing.

fail() {
    echo "pocketport: $*" >&2
    exit 1
}

# Runs apt-get with lists of its own, in the current folder, so that the machine's are left alone.
own_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::State::Status=$PWD/status" -o "Dir::Cache=$PWD" \
        -o "APT::Architectures=$(dpkg --print-architecture)" -o Acquire::Languages=none \
        -o "APT::Sandbox::User=$(id -un)" -o Acquire::Retries=3 "$@"
}

# start_own_apt [KIND RELEASE]...: gives it these lists from the machine's mirror, as in `deb trixie`.
start_own_apt() {
    local release mirror
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # the fields are apt's
    mirror=${POCKETPORT_DEBIAN_MIRROR:-$(apt-get indextargets --no-release-info \
        --format '$(RELEASE) $(REPO_URI)' | awk -v name="$release" '$1 == name && !seen++ { print $2 }')}
    [[ -n $mirror ]] || fail "apt has no source for Debian; set POCKETPORT_DEBIAN_MIRROR to one"
    mkdir -p lists/partial
    : >status
    while (($# > 0)); do
        echo "$1 $mirror $2 main"
        shift 2
    done >sources.list
    own_apt update --error-on=any
}
