add_library(dryfire_mechanics STATIC)
dryfire_add_folders(dryfire_mechanics mechanics)
target_include_directories(dryfire_mechanics PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(dryfire_mechanics PUBLIC Eigen3::Eigen)

add_library(dryfire_model STATIC)
dryfire_add_folders(dryfire_model model analysis)
target_link_libraries(dryfire_model PUBLIC dryfire_mechanics tl::expected fmt::fmt)
target_precompile_headers(dryfire_model PRIVATE
    <algorithm> <cmath> <functional> <memory> <set> <variant> <fmt/format.h> <tl/expected.hpp>)

add_library(dryfire_io STATIC)
dryfire_add_folders(dryfire_io io)
target_link_libraries(dryfire_io PUBLIC dryfire_model Qt6::Core nlohmann_json::nlohmann_json)
target_precompile_headers(dryfire_io PRIVATE
    <QDir> <QRegularExpression> <QString> <set> <fmt/format.h> <nlohmann/json.hpp> <tl/expected.hpp>)
