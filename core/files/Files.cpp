#include "core/files/Files.h"

#include "core/files/FileSystem.h"
#include "core/files/Text.h"
#include "core/model/Limits.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <fmt/format.h>

namespace dryfire {

Result<> openForReading(QFile &file)
{
    const std::string path = file.fileName().toStdString();
    const QFileInfo info(file);
    if (!info.exists())
        return failure({path, {}, "There is no such file.", "Check the path."});
    if (!info.isFile())
        return failure({path, {}, "This is not an ordinary file.", "Name a file."});
    if (!file.open(QIODevice::ReadOnly)) {
        return failure({path,
                        {},
                        fmt::format("Could not be opened ({}).", file.errorString().toStdString()),
                        "Check that you may read it, and close any program, such as Unreal, that has locked it."});
    }
    return {};
}

Result<QByteArray> readWholeFile(const QString &path)
{
    QFile file(path);
    return openForReading(file).map([&] { return file.readAll(); });
}

Result<QByteArray> readSmallFile(const QString &path)
{
    QFile file(path);
    if (const Result<> opened = openForReading(file); !opened)
        return failure(opened.error());
    if (file.size() > limits::textFileBytes) {
        return failure({path.toStdString(),
                        {},
                        fmt::format("The file is larger than {} MB.", limits::textFileBytes >> 20),
                        "Check that it is the right file."});
    }
    return file.readAll();
}

Result<QString> textOf(const QByteArray &bytes, const QString &path, LostLetters lost)
{
    DecodedText decoded = decodeText(bytes);
    const bool isRefused = decoded.hasLostLetters && lost == LostLetters::Refuse;
    const qsizetype at = decoded.text.indexOf(isRefused ? QChar::ReplacementCharacter : QChar::Null);
    if (isRefused || at >= 0)
        return failure({path.toStdString(), fmt::format("line {}", QStringView(decoded.text).left(at).count(u'\n') + 1),
                        "The file is not UTF-8 text.",
                        "Open it in a text editor, and save it with the encoding UTF-8."});
    return std::move(decoded.text);
}

Result<QString> readTextFile(const QString &path, LostLetters lost)
{
    return readSmallFile(path).and_then([&](const QByteArray &bytes) { return textOf(bytes, path, lost); });
}

bool hasContent(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    return file.size() == bytes.size() && openForReading(file) && file.readAll() == bytes;
}

std::string fingerprintOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString();
}

std::string fingerprintOfFile(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return openForReading(file) && hash.addData(&file) ? hash.result().toHex().toStdString() : std::string();
}

QString absolutePathOf(const QString &path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

bool isSamePath(const QString &first, const QString &second)
{
    return first.compare(second, caseOfPaths) == 0;
}

bool isInside(const QString &path, const QString &folder)
{
    return path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/', caseOfPaths);
}

bool isSameFile(const QString &first, const QString &second)
{
    return QFileInfo::exists(first) && QFileInfo(first) == QFileInfo(second);
}

QString childOf(const QString &folder, const QString &name)
{
    const QDir parent(folder);
    if (!parent.exists(name)) {
        for (const QString &entry : parent.entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
            if (entry.compare(name, Qt::CaseInsensitive) == 0)
                return parent.filePath(entry);
        }
    }
    return parent.filePath(name);
}

QString safeName(const std::string &name)
{
    static const QRegularExpression unsafe("[^\\p{L}\\p{N}_-]");
    static const QRegularExpression device("^(con|prn|aux|nul|com\\d|lpt\\d|)$",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestInBytes = 160;
    QString safe =
        toQString(name).normalized(QString::NormalizationForm_C).replace(unsafe, "_").left(2 * longestInBytes);
    while (safe.toUtf8().size() > longestInBytes)
        safe.chop(safe.back().isLowSurrogate() ? 2 : 1);
    return device.match(safe).hasMatch() ? safe + "_" : safe;
}

} // namespace dryfire
