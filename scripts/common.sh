# Shared by the other scripts, which source it. It leaves them at the top of the source tree.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck disable=SC2034
declare -r SOURCE=$PWD

# shellcheck disable=SC2034
declare -ra BUILD_PACKAGES=(gcc libc6-dev make autoconf automake pkg-config libglib2.0-dev libgmp-dev
    libjansson-dev libyaml-dev libsqlite3-dev libtickit-dev libncurses-dev libssh-dev
    libmicrohttpd-dev libqrencode-dev libcsv-dev)
# shellcheck disable=SC2034
declare -ra TEST_PACKAGES=(check libvterm-dev openssh-client ncurses-term curl openssl zbar-tools)
# shellcheck disable=SC2034
declare -ra LINT_PACKAGES=(clang-format clang-tidy shellcheck) CLANG_PACKAGES=(clang libclang-rt-dev)

# Debian's name for each package, and then Homebrew's, Fedora's and Arch's. A dash means that the
# system has it already. One that is not listed has the same name everywhere.
declare -r PACKAGE_NAMES='
gcc                -              gcc                  gcc
libc6-dev          -              glibc-devel          glibc
make               -              make                 make
pkg-config         pkgconf        pkgconf-pkg-config   pkgconf
libglib2.0-dev     glib           glib2-devel          glib2
libgmp-dev         gmp            gmp-devel            gmp
libjansson-dev     jansson        jansson-devel        jansson
libyaml-dev        libyaml        libyaml-devel        libyaml
libsqlite3-dev     sqlite         sqlite-devel         sqlite
libtickit-dev      libtickit      libtickit-devel      libtickit
libncurses-dev     ncurses        ncurses-devel        ncurses
libssh-dev         libssh         libssh-devel         libssh
libmicrohttpd-dev  libmicrohttpd  libmicrohttpd-devel  libmicrohttpd
libqrencode-dev    qrencode       qrencode-devel       qrencode
libcsv-dev         libcsv         libcsv-devel         libcsv
check              check          check-devel          check
libvterm-dev       libvterm       libvterm-devel       libvterm
openssh-client     -              openssh-clients      openssh
ncurses-term       -              ncurses-term         -
curl               -              curl                 curl
zbar-tools         zbar           zbar                 zbar
nodejs             node           nodejs               nodejs
npm                -              npm                  npm
'

package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        command -v "$manager" >/dev/null && echo "$manager" && return
    done
    echo none
}

# name_for MANAGER DEBIAN-NAME
name_for() {
    local debian brew dnf pacman
    while read -r debian brew dnf pacman; do
        [[ $debian == "$2" ]] || continue
        case $1 in
        brew) echo "$brew" && return ;;
        dnf) echo "$dnf" && return ;;
        pacman) echo "$pacman" && return ;;
        esac
    done <<<"$PACKAGE_NAMES"
    echo "$2"
}

# is_installed MANAGER NAME
is_installed() {
    case $1 in
    apt-get) [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$2") =~ (^|$'\n')installed ]] ;;
    dnf) rpm --query --whatprovides "$2" ;;
    pacman) pacman --query "$2" ;;
    brew) brew list "$2" ;;
    esac >/dev/null 2>&1
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the packages that are missing, which are given by their Debian names.
need() {
    local -a missing=()
    local manager package
    manager=$(package_manager)
    if [[ $manager == none ]]; then
        echo "There is no apt-get, dnf, pacman or brew here, so these are taken to be installed: $*" >&2
        return
    fi
    for package in "$@"; do
        package=$(name_for "$manager" "$package")
        [[ $package == - ]] || is_installed "$manager" "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    if [[ $manager == apt-get ]]; then
        as_root apt-get update -qq >&2
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
        return
    fi
    # One at a time, as these may lack one that has been built by hand. configure will tell.
    for package in "${missing[@]}"; do
        case $manager in
        dnf) as_root dnf install --assumeyes --quiet "$package" ;;
        pacman) as_root pacman --sync --needed --noconfirm "$package" ;;
        brew) brew install --quiet "$package" ;;
        esac >&2 || echo "$manager couldn't install $package; see docs/install.md" >&2
    done
}

# Homebrew's libraries are outside the compiler's paths, and it keeps two of them apart.
if [[ $(package_manager) == brew ]]; then
    BREW=$(brew --prefix)
    export CPPFLAGS="${CPPFLAGS-} -I$BREW/include" LDFLAGS="${LDFLAGS-} -L$BREW/lib"
    export PKG_CONFIG_PATH=$BREW/opt/ncurses/lib/pkgconfig:$BREW/opt/sqlite/lib/pkgconfig:${PKG_CONFIG_PATH-}
fi

cores() {
    nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}

# need_from_conda NAME SPEC: installs it from conda-forge with micromamba, and prints its folder.
need_from_conda() {
    local -r home=${XDG_CACHE_HOME:-$HOME/.cache}/tabletick/$1
    [[ -d $home/bin ]] || micromamba create --quiet --yes --prefix "$home" --override-channels \
        --channel conda-forge "$2" >&2
    echo "$home"
}

make_configure() {
    autoreconf --install 2> >(grep -v ': installing ' >&2)
}

# configure_in FOLDER [CONFIGURE-OPTION...]
configure_in() {
    local -r folder=$1
    shift
    [[ -x configure ]] || make_configure
    mkdir -p "$folder"
    # Configured anew when the options change, or when more libraries may have been installed.
    local -r wanted="$* $(pkg-config --exists check vterm && echo testable)"
    if [[ ! -f $folder/Makefile || $(cat "$folder/configured" 2>/dev/null) != "$wanted" ]]; then
        (cd "$folder" && ../configure --quiet "$@" >&2)
        echo "$wanted" >"$folder/configured"
        make -s -C "$folder" clean >/dev/null
    fi
}

# build FOLDER [CONFIGURE-OPTION...]: brings the programs in that folder up to date.
build() {
    echo "Building in $1" >&2
    configure_in "$@"
    make -s -C "$1" -j"$(cores)" >&2
}

# Installs the tools that check and drive the web page, and the simulator's peer, into node_modules.
need_page_tools() {
    command -v npm >/dev/null || need nodejs npm
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --silent --no-audit --no-fund
}
