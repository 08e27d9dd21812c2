# Builds the libraries for Windows into $prefix. Each is built once, and a build that was stopped goes on where it was.
# The script that sources this has sourced common.sh.

windows=$cache/windows
prefix=$windows/prefix
cross_options=(-G Ninja --toolchain "$root/scripts/windows/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release
    -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH="$prefix")
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev libutfcpp-dev libstb-dev zip)
source "$root/scripts/windows/sources.sh"

# keep_licence NAME FILE...
keep_licence() {
    mkdir -p "$prefix/licences"
    cat "${@:2}" >"$prefix/licences/$1.txt"
}

# build_library PACKAGE/RELEASE debian|upstream "LICENCE_FILE..." CMAKE_OPTION...
build_library() {
    local package=${1%/*}
    local sources=$windows/sources/$package objects=$windows/objects/$package log=$windows/logs/$package.log
    [[ ! -f $prefix/built/$package ]] || return 0
    fetch_source "$1" "$2"
    echo "Building $package; see $log" >&2
    mkdir -p "$windows/logs" "$prefix/built"
    cmake -S "$sources" -B "$objects" "${cross_options[@]}" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" "${@:4}" >"$log" 2>&1 &&
        cmake --build "$objects" --parallel "$(nproc)" >>"$log" 2>&1 &&
        cmake --install "$objects" --strip >>"$log" 2>&1 || {
        grep -E -m 10 'FAILED|[Ee]rror[: ]|undefined' "$log" | cut -c 1-300 >&2
        echo "$package could not be built. Its log is $log" >&2
        return 1
    }
    (cd "$sources" && keep_licence "$package" $3)
    touch "$prefix/built/$package"
    rm -rf "$objects" "$sources"
}

# These consist of headers alone, so Debian's own packages serve.
copy_header_libraries() {
    mkdir -p "$prefix"/{include,share/cmake,share/eigen3}
    cp -rpLu /usr/include/{eigen3,nlohmann,CLI,tl} "$prefix/include"
    cp -rpLu /usr/share/cmake/{nlohmann_json,CLI11,tl-expected} "$prefix/share/cmake"
    cp -rpLu /usr/share/eigen3/cmake "$prefix/share/eigen3"
    keep_licence eigen /usr/share/doc/libeigen3-dev/copyright
    keep_licence nlohmann-json /usr/share/doc/nlohmann-json3-dev/copyright
    keep_licence cli11 /usr/share/doc/libcli11-dev/copyright
    keep_licence tl-expected /usr/share/doc/libexpected-dev/copyright
}

# Qt leaves out its DirectWrite fonts along with Direct2D, but its Windows plugin still asks for them.
patch_qt6-base() {
    sed -i 's/^#if QT_CONFIG(directwrite3)$/& \&\& QT_CONFIG(direct2d)/' src/plugins/platforms/windows/qwindowsintegration.cpp
}

# Debian 13's Qt SVG compiles against Qt 6.4 once its build files ask for no more than that.
patch_qt6-svg() {
    echo 'set(QT_REPO_MODULE_VERSION "6.4.2")' >.cmake.conf
    sed -i '/qt_internal_project_setup()/d' CMakeLists.txt
    echo 'add_subdirectory(svg)
add_subdirectory(plugins)' >src/CMakeLists.txt
    sed -i 's/^qt_internal_add_module(Svg$/& GENERATE_CPP_EXPORTS/' src/svg/CMakeLists.txt
    echo '%modules = ("QtSvg" => "$basedir/src/svg");' >sync.profile
}

# Embree takes every compiler on Windows for Microsoft's, and links as if for ELF with any other.
patch_embree() {
    sed -i -E 's/INCLUDE ?\(msvc\)/INCLUDE (gnu)/' CMakeLists.txt
    sed -i '/LINKER_FLAGS/d' common/cmake/gnu.cmake
    sed -i 's/embree\.rc//' kernels/CMakeLists.txt
    # The install step wants the manual, which Debian's archive leaves out.
    touch readme.pdf
}

# Debian's archive of Assimp lacks the libraries that Debian has packages of.
patch_assimp() {
    mkdir -p contrib/{unzip,stb,utf8cpp/source}
    cp "$windows"/sources/minizip/{crypt.h,ioapi.[ch],unzip.[ch]} contrib/unzip
    cp /usr/include/stb/stb_image.h contrib/stb
    cp -rL /usr/include/utf8cpp/. contrib/utf8cpp/source
    sed -i -e '/unzip\/crypt\.c/d' -e '/res\/assimp\.rc/d' code/CMakeLists.txt
}

build_dependencies() {
    install_packages "${build_packages[@]}" "${windows_packages[@]}"
    copy_header_libraries
    build_library fmtlib/bookworm debian debian/copyright -DFMT_{TEST,DOC}=OFF
    build_library onetbb/bookworm debian debian/copyright -DTBB_{TEST,STRICT,ENABLE_IPO}=OFF -DTBBMALLOC_BUILD=OFF \
        -DTBB_DISABLE_HWLOC_AUTOMATIC_SEARCH=ON
    build_library qhull/bookworm upstream COPYING.txt
    if [[ ! -f $prefix/built/assimp ]]; then
        fetch_source minizip/bookworm debian
        keep_licence minizip "$windows/sources/minizip/debian/copyright"
        keep_licence stb /usr/share/doc/libstb-dev/copyright
        keep_licence utfcpp /usr/share/doc/libutfcpp-dev/copyright
    fi
    build_library assimp/bookworm upstream "LICENSE contrib/rapidjson/license.txt" -DBUILD_SHARED_LIBS=ON -DASSIMP_NO_EXPORT=ON \
        -DASSIMP_BUILD_{TESTS,ASSIMP_TOOLS,ZLIB,ALL_IMPORTERS_BY_DEFAULT}=OFF -DASSIMP_WARNINGS_AS_ERRORS=OFF \
        -DASSIMP_BUILD_{FBX,GLTF}_IMPORTER=ON
    # Dryfire uses only Embree's tree builder.
    build_library embree/bookworm upstream LICENSE.txt -DEMBREE_STATIC_LIB=ON -DEMBREE_MAX_ISA=SSE2 \
        -DEMBREE_TASKING_SYSTEM=INTERNAL -DEMBREE_{TUTORIALS,ISPC_SUPPORT,RAY_PACKETS,FILTER_FUNCTION}=OFF \
        -DEMBREE_GEOMETRY_{TRIANGLE,QUAD,CURVE,SUBDIVISION,USER,INSTANCE,GRID,POINT}=OFF
    build_library qt6-base/bookworm debian "debian/copyright LICENSES/*GPL-3.0-only.txt" -DINPUT_opengl=dynamic \
        -DQT_BUILD_{TESTS,EXAMPLES}=OFF \
        -DFEATURE_{pkg_config,sql,dbus,xml,printsupport,tabletevent,vulkan,schannel,openssl,zstd,system_zlib}=OFF \
        -DFEATURE_{direct2d,direct2d1_1,gif,tuiotouch,networklistmanager,style_windowsvista}=OFF
    build_library qt6-svg/trixie debian debian/copyright
    build_library qt6-3d/bookworm debian debian/copyright -DCMAKE_DISABLE_FIND_PACKAGE_assimp=ON \
        -DFEATURE_qt3d_{assimp,animation,rhi_renderer,simd_avx2}=OFF
}
