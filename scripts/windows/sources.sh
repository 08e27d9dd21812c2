# Fetches Debian's source packages into $windows/sources. The script that sources this has set $windows.

# Runs apt-get with a list of sources of its own, so that the system's stays as it is.
source_apt_get() {
    local state=$windows/apt
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$state/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= -o APT::Sandbox::User="$(id -un)")
    if [[ ! -f $state/updated ]]; then
        mkdir -p "$state/lists/partial"
        [[ $(apt-get indextargets) ]] || patient_apt_get update -qq
        local archive
        archive=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Codename: bookworm' | sort -u | head -n 1)
        printf "deb-src $archive %s main\n" bookworm trixie >"$state/sources.list"
        "${apt[@]}" update
        touch "$state/updated"
    fi
    "${apt[@]}" "$@"
}

# fetch_source PACKAGE/RELEASE debian|upstream
# Unpacks a package, with Debian's patches unless "upstream" is given. The function patch_PACKAGE, if there is one,
# then runs inside it. The folder gets its name last, so a fetch that was stopped is simply done again.
fetch_source() {
    local package=${1%/*}
    local folder=$windows/sources/$package download=$windows/sources/$package.download
    [[ ! -d $folder ]] || return 0
    echo "Fetching $package" >&2
    rm -rf "$download"
    mkdir -p "$download"
    (
        cd "$download"
        if [[ $2 == upstream ]]; then
            source_apt_get source --tar-only "$1" >/dev/null
            mkdir tree
            tar -xf ./*.orig.tar.?z -C tree --strip-components=1
        else
            source_apt_get source --download-only "$1" >/dev/null
            dpkg-source --no-check -x ./*.dsc tree >/dev/null 2>&1
        fi
        cd tree
        if declare -F "patch_$package" >/dev/null; then "patch_$package"; fi
    )
    mv "$download/tree" "$folder"
    rm -rf "$download"
}
