find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt would also define the checkout's folders for every test, which would tie the compiler's cache to them.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# The benchmark's own loops must be as fast as the code that they time.
add_subdirectory(bench)

if(NOT MSVC)
    # Test code compiles in half the time this way. What it tests and measures stays optimised.
    add_compile_options($<$<CONFIG:Release>:-Og>)
endif()

add_library(dryfire_test_support STATIC)
dryfire_add_folders(dryfire_test_support support/core)
target_link_libraries(dryfire_test_support PUBLIC dryfire_io Qt6::Test PRIVATE ZLIB::ZLIB)
configure_file(support/core/BuildPaths.cpp.in BuildPaths.cpp @ONLY)
target_sources(dryfire_test_support PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/BuildPaths.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/BuildPaths.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_precompile_headers(dryfire_test_support PRIVATE <QTemporaryDir> <QTest> <random> <set> <Eigen/Core> <nlohmann/json.hpp>)

add_library(dryfire_editor_support STATIC)
dryfire_add_folders(dryfire_editor_support support/editor)
target_link_libraries(dryfire_editor_support PUBLIC dryfire_test_support dryfire_editor)
target_precompile_headers(dryfire_editor_support PRIVATE <QAction> <QMainWindow> <QTemporaryDir> <QTest> <QUndoStack> <random> <set> <Eigen/Core>)

set(DRYFIRE_TEST_SECONDS 240 CACHE STRING "How long one class of tests may take")

# Few programs, since linking is slow. Each file named *Test.cpp holds one class, which CTest runs by name.
function(dryfire_add_test_program name support)
    add_executable(${name})
    dryfire_add_folders(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE ${support})
    target_precompile_headers(${name} REUSE_FROM ${support})
    get_target_property(sources ${name} SOURCES)
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source STEM class)
        add_test(NAME ${class} COMMAND ${name} ${class})
        set_tests_properties(${class} PROPERTIES LABELS ${name} TIMEOUT ${DRYFIRE_TEST_SECONDS})
        if(name STREQUAL editor-tests)
            # Windows on one display would take the focus from each other.
            set_tests_properties(${class} PROPERTIES RESOURCE_LOCK display)
        endif()

    endforeach()
endfunction()

dryfire_add_test_program(core-tests dryfire_test_support core cli)
dryfire_add_test_program(editor-tests dryfire_editor_support editor)

add_executable(dryfire-pictures pictures/main.cpp)
target_link_libraries(dryfire-pictures PRIVATE dryfire_editor_support)
target_precompile_headers(dryfire-pictures REUSE_FROM dryfire_editor_support)

if(CMAKE_CROSSCOMPILING)
    # These start the build machine's compiler and its Python.
    set_tests_properties(EmbedTest ImportScriptTest PROPERTIES DISABLED ON)
    if(NOT DEFINED ENV{DRYFIRE_PYTHON})
        set_tests_properties(LiveWriteTest UnrealJobsTest PROPERTIES DISABLED ON)
    endif()
    # This test starts the editor and waits for it to end. Wine overwrites freed memory for it, so that a use after
    # free, such as the one that prepareRuntime avoids, fails each time.
    set_tests_properties(ProjectFilesTest PROPERTIES ENVIRONMENT WINEDEBUG=-all,warn+heap)
else()
    include(Embedding.cmake)
endif()

add_library(dryfire_fuzzed STATIC fuzz/Parsers.cpp)
target_link_libraries(dryfire_fuzzed PUBLIC dryfire_io)
target_link_libraries(core-tests PRIVATE dryfire_fuzzed)
if(DRYFIRE_FUZZ)
    add_executable(dryfire-fuzz fuzz/main.cpp)
    target_link_options(dryfire-fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(dryfire-fuzz OBJECT fuzz/main.cpp)
endif()
target_link_libraries(dryfire-fuzz PRIVATE dryfire_fuzzed)
