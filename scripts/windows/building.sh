# Builds Dryfire for Windows into $windows_build. The script that sources this has sourced common.sh.

source "$root/scripts/windows/dependencies.sh"
windows_build=$root/build-windows

# Copies a program's libraries beside it, and theirs in turn. Those that are not found here are Windows' own.
# copy_libraries FOLDER FILE...
copy_libraries() {
    local name place places=("$prefix/bin" /usr/x86_64-w64-mingw32/lib "$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")")
    for name in $(x86_64-w64-mingw32-objdump -p "${@:2}" | awk '/DLL Name:/ { print $3 }' | sort -u); do
        for place in "${places[@]}"; do
            if [[ -f $place/$name && ! -f $1/$name ]]; then
                x86_64-w64-mingw32-strip --strip-debug -o "$1/$name" "$place/$name"
                copy_libraries "$1" "$1/$name"
            fi
        done
    done
}

# Gives the programs in a folder all that they need to run: Qt's plugins, the libraries and the font.
deploy_into() {
    local plugin
    for plugin in platforms/qwindows renderers/openglrenderer iconengines/qsvgicon imageformats/q{svg,jpeg}; do
        install -D "$prefix/plugins/$plugin.dll" "$1/$plugin.dll"
    done
    # Without this, Qt would also look for plugins where it was built.
    printf '[Paths]\nPlugins=.\n' >"$1/qt.conf"
    copy_libraries "$1" "$1"/*.exe "$1"/*/*.dll
    install -D -m 644 -t "$1/fonts" /usr/share/fonts/opentype/inter/Inter-{Regular,SemiBold,Bold,Italic}.otf
}

# Builds the named targets.
build_for_windows() {
    build_dependencies
    cmake -S "$root" -B "$windows_build" "${cross_options[@]}" -DCMAKE_UNITY_BUILD=ON -DCMAKE_CROSSCOMPILING_EMULATOR=wine >&2
    cmake --build "$windows_build" --parallel "$(nproc)" --target "$@" >&2
}
