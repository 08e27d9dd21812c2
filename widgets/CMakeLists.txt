add_library(dryfire_widgets STATIC)
dryfire_add_folders(dryfire_widgets .)
set_target_properties(dryfire_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(dryfire_widgets PUBLIC dryfire_io Qt6::Concurrent Qt6::Widgets Qt6::Svg Qt6::3DExtras)
target_precompile_headers(dryfire_widgets PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QLineEdit> <QMenu> <QMouseEvent> <QPainter> <QToolButton>
    <QUndoStack> <ranges> <set> <Eigen/Core> <tl/expected.hpp>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS ${resources}/*)
list(FILTER resource_files EXCLUDE REGEX "/resources/profiles/")
qt_add_resources(dryfire_widgets resources PREFIX / BASE ${resources} FILES ${resource_files})
