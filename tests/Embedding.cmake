# EmbedTest builds this as a project of its own. Here it gets the warnings and the lint.
set(exported ${CMAKE_CURRENT_BINARY_DIR}/embed-export)
add_custom_command(OUTPUT ${exported}/DryfireData.h DEPENDS dryfire-cli embed/range.dryfire
    COMMAND dryfire-cli export ${CMAKE_CURRENT_SOURCE_DIR}/embed/range.dryfire -o ${exported} > embed-export.log 2>&1
    COMMAND ${CMAKE_COMMAND} -E touch ${exported}/DryfireData.h)
add_library(embed_game OBJECT embed/main.cpp ${exported}/DryfireData.h)
target_include_directories(embed_game SYSTEM PRIVATE ${exported})
target_link_libraries(embed_game PRIVATE dryfire_mechanics)

# Unreal compiles without exceptions and RTTI, so the mechanics and the exported headers must do without both.
if(NOT MSVC)
    get_target_property(mechanics_sources dryfire_mechanics SOURCES)
    add_library(mechanics_as_in_unreal OBJECT ${mechanics_sources})
    target_link_libraries(mechanics_as_in_unreal PRIVATE dryfire_mechanics)
    foreach(target mechanics_as_in_unreal embed_game)
        target_compile_options(${target} PRIVATE -O0 -fno-exceptions -fno-rtti)
    endforeach()
endif()
