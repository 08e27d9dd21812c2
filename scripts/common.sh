# Shared by the other scripts, which source it.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
cache=${XDG_CACHE_HOME:-$HOME/.cache}/dryfire

build_packages=(
    g++ cmake ninja-build lld ccache
    qt6-base-dev qt6-svg-dev qt6-3d-dev libqt6opengl6-dev qt6-qpa-plugins libgl-dev libgl1-mesa-dri fonts-inter fonts-nanum
    libeigen3-dev nlohmann-json3-dev libcli11-dev libfmt-dev libexpected-dev libembree-dev libassimp-dev libtbb-dev libbullet-dev
    zlib1g-dev libqhull-dev librecast-dev
)
display_packages=(xvfb xauth)

# Runs apt-get. While another program holds one of its locks, as automatic updates do, it waits for up to 20 minutes.
patient_apt_get() {
    local as_root=() output deadline=$((SECONDS + 1200)) told=
    ((EUID == 0)) || as_root=(sudo)
    until output=$("${as_root[@]}" env LC_ALL=C DEBIAN_FRONTEND=noninteractive apt-get "$@" 2>&1); do
        if [[ $output != *"Could not get lock"* ]] || ((SECONDS > deadline)); then
            echo "$output" >&2
            return 1
        fi
        [[ $told ]] || echo "Waiting for another program to finish with apt." >&2
        told=yes
        sleep 2
    done
}

# Installs those of the named Debian packages that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "Without apt-get, install the equivalents of these yourself: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}" >&2
    patient_apt_get update -qq
    patient_apt_get install -y -qq --no-install-recommends "${missing[@]}"
}

# Builds the named targets, or all of them.
build_targets() {
    install_packages "${build_packages[@]}"
    [[ -f $build/build.ninja ]] || cmake -S "$root" --preset release >&2
    cmake --build "$build" --parallel "$(nproc)" --target "${@:-all}" >&2
}

# Runs a command on a display of its own.
on_virtual_display() {
    install_packages "${display_packages[@]}"
    env -u WAYLAND_DISPLAY QT_QPA_PLATFORM=xcb xvfb-run --auto-servernum --server-args="-screen 0 ${screen:-1600x1000}x24 -noreset" "$@"
}
