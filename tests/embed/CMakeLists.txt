# A stand-in for a game. EmbedTest builds it against the installed package and an export of range.dryfire.
cmake_minimum_required(VERSION 3.25)
project(DryfireEmbed LANGUAGES CXX)

find_package(Dryfire REQUIRED)
add_executable(game main.cpp)
target_include_directories(game PRIVATE ${EXPORT_FOLDER})
target_link_libraries(game PRIVATE Dryfire::mechanics)
