#include "core/files/Console.h"

#include <QtGlobal>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

#include <cstdio>

namespace dryfire {

#ifdef Q_OS_WIN

Console::Console()
{
    m_isSeen = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN
        || (AttachConsole(ATTACH_PARENT_PROCESS) && std::freopen("CONOUT$", "w", stderr));
    m_formerCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

Console::~Console()
{
    std::fflush(nullptr);
    SetConsoleOutputCP(m_formerCodePage);
}

#else

Console::Console() = default;

Console::~Console()
{
    std::fflush(nullptr);
}

#endif

} // namespace dryfire
