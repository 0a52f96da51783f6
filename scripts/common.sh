# Shared by the other scripts, which source it. It leaves them at the top of the source tree.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
declare -r SOURCE=$PWD

# shellcheck disable=SC2034
declare -ra BUILD_PACKAGES=(gcc libc6-dev make autoconf automake pkg-config libglib2.0-dev libgmp-dev
    libjansson-dev libyaml-dev libsqlite3-dev libtickit-dev libncurses-dev libssh-dev
    libmicrohttpd-dev libqrencode-dev libcsv-dev)
# shellcheck disable=SC2034
declare -ra TEST_PACKAGES=(check libvterm-dev openssh-client ncurses-term curl openssl zbar-tools)

# Installs those of the named Debian packages that are missing, through sudo unless run as root.
need() {
    local -a missing=() as_root=()
    local package
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt-get here, so these are taken to be installed: $*" >&2
        return
    fi
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

# build FOLDER [CONFIGURE-OPTION...]: brings the programs in that folder up to date.
build() {
    local -r folder=$1
    shift
    echo "Building in $folder" >&2
    [[ -x configure ]] || autoreconf --install 2> >(grep -v ': installing ' >&2)
    mkdir -p "$folder"
    # Configured anew when the options change, or when more libraries may have been installed.
    local -r wanted="$* $(pkg-config --exists check vterm && echo testable)"
    if [[ ! -f $folder/Makefile || $(cat "$folder/configured" 2>/dev/null) != "$wanted" ]]; then
        (cd "$folder" && "$(realpath --relative-to=. "$SOURCE")/configure" --quiet "$@" >&2)
        echo "$wanted" >"$folder/configured"
        make -s -C "$folder" clean >/dev/null
    fi
    make -s -C "$folder" -j"$(nproc)" >&2
}

# Installs the tools that check and drive the web page, into node_modules.
need_page_tools() {
    command -v npm >/dev/null || need nodejs npm
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --silent --no-audit --no-fund
}
