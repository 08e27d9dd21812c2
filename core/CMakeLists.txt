add_subdirectory(mechanics)

add_library(dryfire_world STATIC)
file(GLOB world_sources CONFIGURE_DEPENDS world/*.cpp world/*.h)
target_sources(dryfire_world PRIVATE ${world_sources})
target_link_libraries(dryfire_world PUBLIC dryfire_mechanics PRIVATE embree Qhull::qhull_r)
target_compile_definitions(dryfire_world PRIVATE DRYFIRE_EMBREE_MAJOR=${embree_VERSION_MAJOR})
# Qhull's header defines many short macros.
set_source_files_properties(world/ConvexHull.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # In a unit this large, GCC would stop inlining Eigen's smallest functions into the queries.
    target_compile_options(dryfire_world PRIVATE $<$<CONFIG:Release>:-O3> --param=inline-unit-growth=400
        --param=max-inline-insns-auto=120 -fno-math-errno -fno-semantic-interposition)
endif()
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # Used only on a processor that has these instructions.
    add_library(dryfire_avx2 OBJECT world/avx2/WalkWithAvx2.cpp)
    target_include_directories(dryfire_avx2 PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(dryfire_avx2 PUBLIC DRYFIRE_AVX2)
    target_compile_options(dryfire_avx2 PRIVATE "$<IF:$<BOOL:${MSVC}>,/arch:AVX2,-mavx2;-mfma;-mbmi;-O3>")
    target_link_libraries(dryfire_world PRIVATE dryfire_avx2)
    if(MINGW)
        # GCC does not align the stack for AVX on Windows, so the assembler must choose moves that do without.
        target_compile_options(dryfire_avx2 PRIVATE -Wa,-muse-unaligned-vector-move)
    endif()
endif()

add_library(dryfire_model STATIC)
dryfire_add_folders(dryfire_model model analysis editing)
target_link_libraries(dryfire_model PUBLIC dryfire_world tl::expected fmt::fmt TBB::tbb)
target_precompile_headers(dryfire_model PRIVATE
    <algorithm> <cmath> <functional> <memory> <set> <variant> <Eigen/Core> <fmt/format.h> <tl/expected.hpp>)

add_library(dryfire_io STATIC)
dryfire_add_folders(dryfire_io files unreal formats discovery sync connection export view review)
target_link_libraries(dryfire_io PUBLIC dryfire_model Qt6::Core Qt6::Gui nlohmann_json::nlohmann_json PRIVATE assimp::assimp ZLIB::ZLIB)
target_precompile_headers(dryfire_io PRIVATE
    <QDir> <QRegularExpression> <QString> <set> <Eigen/Core> <fmt/format.h> <nlohmann/json.hpp> <tl/expected.hpp>)
# oneTBB has a function named emit.
target_compile_definitions(dryfire_io PRIVATE QT_NO_KEYWORDS)
file(GLOB profiles CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/profiles/*.json)
qt_add_resources(dryfire_io profiles PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${profiles})
qt_add_resources(dryfire_io export_script PREFIX / BASE export FILES export/import_dryfire.py)
file(GLOB helper CONFIGURE_DEPENDS connection/helper/*.uplugin connection/helper/Content/Python/*.py)
qt_add_resources(dryfire_io helper PREFIX / BASE connection FILES ${helper})
