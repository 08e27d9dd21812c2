# The same build from conda-forge, which has these for Windows too. See docs/building.md.
name: dryfire
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - c-compiler
  - cmake>=3.25
  - ninja
  - python
  # These two must be the same release, which their packages do not ensure.
  - qt6-main=6.7.2
  - qt6-3d=6.7.2
  - eigen
  - embree>=4
  - qhull
  - qhull-static
  - assimp
  - tbb-devel
  - nlohmann_json
  - cli11
  - fmt
  - zlib
  - cpp-expected
  - sel(linux): libgl-devel
  # That release of Qt does not link under GCC 15.
  - sel(linux): gxx=13
