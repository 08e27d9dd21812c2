#include "tests/fuzz/Parsers.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    static const QString parser = qEnvironmentVariable("DRYFIRE_PARSER");
    dryfire::fuzz::accepts(parser, QByteArray(data, qsizetype(size)));
    return 0;
}
