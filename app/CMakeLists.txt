add_executable(dryfire-cli)
dryfire_add_folders(dryfire-cli cli)
target_link_libraries(dryfire-cli PRIVATE dryfire_io CLI11::CLI11)
target_compile_definitions(dryfire-cli PRIVATE QT_NO_KEYWORDS)
target_precompile_headers(dryfire-cli REUSE_FROM dryfire_io)

# A library, so that tests and the benchmark can open the real window.
add_library(dryfire_editor STATIC)
file(GLOB editor_sources CONFIGURE_DEPENDS editor/*.cpp editor/*.h)
list(FILTER editor_sources EXCLUDE REGEX "/main\\.cpp$")
target_sources(dryfire_editor PRIVATE ${editor_sources})
set_target_properties(dryfire_editor PROPERTIES AUTOMOC ON)
target_link_libraries(dryfire_editor PUBLIC dryfire_widgets)
target_precompile_headers(dryfire_editor REUSE_FROM dryfire_widgets)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md
    ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(dryfire_editor manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(dryfire WIN32 editor/main.cpp)
target_link_libraries(dryfire PRIVATE dryfire_editor)

if(WIN32)
    enable_language(RC)
    foreach(program dryfire dryfire-cli)
        configure_file(windows/program.rc.in ${program}.rc @ONLY)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    endforeach()
endif()
