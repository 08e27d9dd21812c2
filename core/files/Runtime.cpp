#include "core/files/Runtime.h"

#include <QByteArray>

namespace dryfire {

void prepareRuntime()
{
#ifdef __MINGW32__
    // MinGW frees a thread's thread_local objects before it runs their destructors. Qt has one such object for the
    // just-in-time compiler of regular expressions, so a worker that had matched one would end by freeing a wild
    // pointer.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
}

} // namespace dryfire
