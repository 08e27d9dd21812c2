#include "core/formats/Outputs.h"

#include "core/files/FileWrites.h"
#include "core/files/Files.h"

#include <QFile>
#include <QFileInfo>
#include <fmt/format.h>

#include <array>

namespace dryfire {

Result<> checkIsNoInput(const QString &output, const QStringList &inputs)
{
    if (std::ranges::any_of(inputs, [&](const QString &input) { return isSameFile(output, input); }))
        return failure({output.toStdString(),
                        {},
                        "This file is also an input, so it was left alone.",
                        "Give the output another name."});
    return {};
}

Result<> checkIsSameKind(const QString &output, OutputKind kind, const QByteArray &content)
{
    QFile file(output);
    if (file.size() == 0 || !openForReading(file))
        return {};
    constexpr int headLength = 4096;
    const QByteArray head = file.read(headLength);
    // A symbolic link may have another suffix than the file that would be replaced.
    const QString suffix = QFileInfo(QFileInfo(file).canonicalFilePath()).suffix().toLower();
    const bool isProject = suffix == u"dryfire" || head.contains("\"dryfire-project\"");
    const bool isSame = kind == OutputKind::Project ? isProject
        : kind == OutputKind::Table
        ? !isProject && (suffix == u"csv" || head.startsWith(content.left(content.indexOf(',') + 1)))
        : !isProject && (QStringList{"png", "jpg", "jpeg"}.contains(suffix) || head.startsWith(content.left(4)));
    constexpr std::array names{"a Dryfire project", "a CSV table", "a picture"};
    if (!isSame)
        return failure({output.toStdString(),
                        {},
                        fmt::format("This file is not {}, so it was left alone.", names[std::size_t(kind)]),
                        "Give the output another name, or delete the file first."});
    return {};
}

Result<> writeOutput(const QString &output, OutputKind kind, const QByteArray &content, const QStringList &inputs)
{
    return checkIsNoInput(output, inputs)
        .and_then([&] { return checkIsSameKind(output, kind, content); })
        .and_then([&] { return writeFile(output, content); });
}

} // namespace dryfire
