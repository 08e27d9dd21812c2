#pragma once

/// The paths of this checkout are compiled into one file, so that the others can come from the compiler's cache.
namespace dryfire::test {

extern const char *const sourceFolder;
extern const char *const buildFolder;
extern const char *const cmakeProgram;

} // namespace dryfire::test
