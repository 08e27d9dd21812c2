#include "core/files/FileWrites.h"

#include "core/files/FileSystem.h"
#include "core/files/Files.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QStorageInfo>
#include <fmt/format.h>

#include <array>
#include <iterator>
#include <ranges>

namespace dryfire {
namespace {

tl::unexpected<Error> refuseFile(const QString &path, const std::string &problem, const std::string &remedy)
{
    return failure({path.toStdString(), {}, problem, remedy});
}

tl::unexpected<Error> writeFailure(const QString &path, const std::string &reason)
{
    return refuseFile(path, fmt::format("Could not be written ({}).", reason),
                      "Check that the folder exists, that you may write to it and that the disk is not full.");
}

/// A symbolic link stays, and the file behind it is replaced.
QString targetOf(const QString &path)
{
    const QString canonical = QFileInfo(path).canonicalFilePath();
    return canonical.isEmpty() ? absolutePathOf(path) : canonical;
}

tl::unexpected<Error> changedMeanwhile(const QString &path)
{
    return refuseFile(path, "Another program has changed the file in the meantime, so it was left alone.",
                      "Try again.");
}

bool isDoneAlready(const FileWrite &write)
{
    return write.content ? hasContent(write.path, *write.content) : !QFileInfo::exists(write.path);
}

Result<> checkWrite(const FileWrite &write)
{
    const QFileInfo info(targetOf(write.path));
    if (info.exists() && !info.isFile())
        return refuseFile(write.path, "This is not an ordinary file.", "Choose another name.");
    if (info.exists() && isReadOnly(info))
        return refuseFile(write.path, "The file is read-only.",
                          "Check it out of version control, or make it writable.");
    if (info.exists() && isHeldByAnotherProgram(info.filePath()))
        return refuseFile(write.path, "The file is locked by another program.",
                          "Close Unreal, or whatever else has it open, and try again.");
    if (write.expected && fingerprintOfFile(write.path) != *write.expected)
        return changedMeanwhile(write.path);
    QFileInfo folder(info.absolutePath());
    while (write.missingFolder == MissingFolder::Make && !folder.exists() && !folder.isRoot())
        folder.setFile(folder.absolutePath());
    if (!folder.isDir())
        return writeFailure(write.path,
                            folder.exists() ? "a file is in the way of its folder" : "there is no such folder");
    if (isReadOnly(folder))
        return refuseFile(write.path, fmt::format("The folder {} is read-only.", folder.filePath().toStdString()),
                          "Make it writable, or choose another place.");
    return {};
}

/// Whatever has not been committed when it ends is taken back.
class Transaction
{
public:
    Transaction() = default;
    Q_DISABLE_COPY_MOVE(Transaction)
    ~Transaction()
    {
        for (const QString &file : m_staged)
            QFile::remove(file);
        for (const QString &folder : std::views::reverse(m_madeFolders))
            QDir().rmdir(folder);
    }

    Result<> stage(const FileWrite &write)
    {
        if (!write.content)
            return {};
        const QString target = targetOf(write.path);
        if (!makeFolder(QFileInfo(target).absolutePath()))
            return writeFailure(write.path, "its folder cannot be made");
        QFile file(m_staged.emplace_back(stagedFileOf(write.path)));
        file.remove();
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly) || file.write(*write.content) != write.content->size()
            || !file.flush()) {
            // A write that is only cut short leaves no error of its own.
            const QStorageInfo disk(QFileInfo(target).absolutePath());
            if (disk.isValid() && disk.bytesTotal() > 0 && disk.bytesAvailable() < write.content->size())
                return refuseFile(write.path, "The disk is full.", "Make room, or choose another place.");
            return writeFailure(write.path, file.errorString().toStdString());
        }
        if (QFileInfo::exists(target))
            file.setPermissions(QFile::permissions(target));
        return {};
    }

    /// Flushing after all files have been staged is much faster than flushing each in turn.
    static Result<> flush(const FileWrite &write)
    {
        if (write.content && !flushToDisk(stagedFileOf(write.path)))
            return writeFailure(write.path, "the disk did not take it");
        return {};
    }

    Result<> replace(const FileWrite &write)
    {
        const Result<QByteArray> old = readWholeFile(write.path);
        const bool canBeReversed = old || !QFileInfo::exists(write.path);
        return putInPlace(write).map([&] {
            if (canBeReversed)
                m_reversals.push_back({write.path, old ? std::optional(*old) : std::nullopt,
                                       write.content ? fingerprintOf(*write.content) : std::string()});
        });
    }

    /// Returns the files that could not be put back.
    QStringList rollBack()
    {
        QStringList left;
        for (const FileWrite &write : std::views::reverse(m_reversals)) {
            if (!stage(write) || !flush(write) || !putInPlace(write))
                left.push_back(write.path);
        }
        return left;
    }

private:
    bool makeFolder(const QString &path)
    {
        const QFileInfo info(path);
        if (info.exists())
            return info.isDir();
        if (info.isRoot() || !makeFolder(info.absolutePath()) || !QDir().mkdir(path))
            return false;
        m_madeFolders.push_back(path);
        return true;
    }

    /// Another program may save the file at any moment. Where the system allows it, the old file is therefore moved
    /// aside in the same step that replaces it, and is checked only then.
    Result<> putInPlace(const FileWrite &write)
    {
        const QString target = targetOf(write.path);
        const QString staged = stagedFileOf(write.path);
        const auto isUnexpected = [&](const QString &file) {
            return write.expected && fingerprintOfFile(file) != *write.expected;
        };
        if (isUnexpected(target))
            return changedMeanwhile(write.path);
        const bool mustBeAbsent = write.expected && write.expected->empty();
        if (write.content && mustBeAbsent) {
            // Qt's rename replaces no file.
            if (QFile file(staged); !file.rename(target))
                return QFileInfo::exists(target) ? changedMeanwhile(write.path)
                                                 : writeFailure(write.path, file.errorString().toStdString());
            return {};
        }
        if (write.expected && !write.content && !replaceFile(write.path, m_staged.emplace_back(staged))) {
            if (isUnexpected(staged) && QFile::rename(staged, write.path))
                return changedMeanwhile(write.path);
            return {};
        }
        if (write.expected && write.content && exchangeFiles(staged, target)) {
            if (isUnexpected(staged) && exchangeFiles(staged, target))
                return changedMeanwhile(write.path);
            return {};
        }
        const std::error_code error = write.content ? replaceFile(staged, target) : removeFile(write.path);
        return error ? Result<>(writeFailure(write.path, error.message())) : Result<>();
    }

    std::vector<QString> m_staged;
    /// Only those that are empty in the end are removed.
    std::vector<QString> m_madeFolders;
    std::vector<FileWrite> m_reversals;
};

} // namespace

QString stagedFileOf(const QString &path)
{
    const QFileInfo info(targetOf(path));
    const std::string name = fingerprintOf(info.fileName().toUtf8()).substr(0, 16);
    return info.dir().filePath(QString::fromStdString(".dryfire-" + name + ".tmp"));
}

Result<> checkWrites(const std::vector<FileWrite> &writes)
{
    for (const FileWrite &write : writes) {
        if (Result<> possible = isDoneAlready(write) ? Result<>() : checkWrite(write); !possible)
            return possible;
    }
    return {};
}

Result<> writeTogether(const std::vector<FileWrite> &writes, const Progress &progress)
{
    // Dryfire's programs write one at a time, since they would stage a file under the same name. A lock file that
    // cannot be made must not stop anyone from saving.
    constexpr int staleMilliseconds = 1000;
    constexpr int patienceMilliseconds = 30'000;
    QLockFile lock(QDir::temp().filePath("dryfire-" + QDir::home().dirName() + ".lock"));
    lock.setStaleLockTime(staleMilliseconds);
    if (!lock.tryLock(patienceMilliseconds) && lock.error() == QLockFile::LockFailedError)
        return refuseFile(lock.fileName(), "Another Dryfire is still writing.", "Let it finish, and try again.");

    std::vector<FileWrite> pending;
    std::ranges::remove_copy_if(writes, std::back_inserter(pending), isDoneAlready);
    Transaction transaction;
    const std::array<std::function<Result<>(const FileWrite &)>, 4> passes{
        checkWrite, [&](const FileWrite &write) { return transaction.stage(write); }, Transaction::flush,
        [&](const FileWrite &write) { return transaction.replace(write); }};
    const std::size_t steps = passes.size() * pending.size();
    for (std::size_t step = 0; step < steps; ++step) {
        const FileWrite &write = pending[step % pending.size()];
        Result<> done = progress && !progress(double(step) / double(steps))
            ? Result<>(refuseFile(write.path, "Writing was cancelled.", {}))
            : passes[step / pending.size()](write);
        if (done)
            continue;
        if (const QStringList left = transaction.rollBack(); !left.isEmpty())
            done.error().remedy += " These files could not be put back, and are new: " + left.join(", ").toStdString();
        return done;
    }
    return {};
}

Result<> writeFile(const QString &path, const QByteArray &bytes)
{
    return writeTogether({{path, bytes, {}, MissingFolder::Refuse}});
}

} // namespace dryfire
