#include "core/files/FileException.h"

#include <fmt/format.h>

#include <new>

namespace dryfire {

Error errorOfException(const QString &file)
{
    try {
        throw;
    } catch (const FileException &failed) {
        return failed.error(file);
    } catch (const std::bad_alloc &) {
        return {file.toStdString(),
                {},
                "There is not enough memory for it.",
                "Close other programs, or use a smaller part of it."};
    } catch (const std::exception &error) {
        return {file.toStdString(),
                {},
                fmt::format("Dryfire failed unexpectedly ({}).", error.what()),
                "Save your work, and report this with the files that you used."};
    } catch (...) {
        return {file.toStdString(),
                {},
                "Dryfire failed unexpectedly.",
                "Save your work, and report this with the files that you used."};
    }
}

} // namespace dryfire
