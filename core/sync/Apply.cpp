#include "core/sync/Apply.h"

#include "core/files/Files.h"
#include "core/sync/Journal.h"

#include <QDir>
#include <fmt/format.h>

#include <iterator>
#include <ranges>

namespace dryfire {
namespace {

bool hasBase(const Project &project, const GamePlace &place, const std::optional<Base> &base)
{
    const Base *held = project.link().find(place.origin, place.address);
    return held && base ? agree(held->values, base->values) : !held && !base;
}

bool wasMadeFrom(const Journal &journal, const OpenedProject &opened)
{
    return isSamePath(QFileInfo(journal.project).canonicalFilePath(),
                      QFileInfo(opened.source.path).canonicalFilePath());
}

/// The project is saved last, so it still has the old bases if an apply was cut short.
bool wasCutShort(const Journal &journal, const OpenedProject &opened)
{
    const auto isUnrecorded = [&](const Agreement &each) { return hasBase(opened.project, each.place, each.before); };
    return !journal.isRestored && wasMadeFrom(journal, opened)
        && std::ranges::all_of(journal.files, [&](const Journal::File &file) {
               return std::ranges::all_of(file.agreements, isUnrecorded);
           });
}

/// A second run goes on in the journal of the first, so that one restore takes back both.
Journal journalToWrite(const QString &backups, const OpenedProject &opened, const LinkedGame &game)
{
    std::optional<Journal> last = readLastJournal(backups, game).value_or(std::nullopt);
    Journal journal = last && wasCutShort(*last, opened) ? std::move(*last) : nextJournal(backups);
    std::erase_if(journal.files, [](const Journal::File &file) { return fingerprintOfFile(file.path) != file.after; });
    journal.project = opened.source.path;
    return journal;
}

Result<> addProjectSave(GameWrites &prepared, const OpenedProject &opened)
{
    if (opened.source.path.isEmpty() || (prepared.agreements.empty() && prepared.gameFiles.empty()))
        return {};
    Project project = opened.project;
    recordAgreements(project, prepared.agreements);
    return planSave(project, opened.source).map([&](const FileWrite &save) { prepared.writes.push_back(save); });
}

Result<FileWrite> reverseOf(const Journal &journal, const Journal::File &file)
{
    if (fingerprintOfFile(file.path) != file.after)
        return failure({file.path.toStdString(),
                        {},
                        "It has been changed since the last apply, so nothing was restored.",
                        fmt::format("The backups are in {}.", journal.folder.toStdString())});
    if (file.before.empty())
        return FileWrite{file.path, std::nullopt, file.after};
    const Result<QByteArray> backup = readSmallFile(journal.backupOf(file));
    if (!backup || fingerprintOf(*backup) != file.before)
        return failure({journal.backupOf(file).toStdString(),
                        {},
                        "This backup is missing or damaged, so nothing was restored.",
                        "Get the game's files from version control."});
    return FileWrite{file.path, *backup, file.after};
}

} // namespace

Result<GameWrites> prepareApply(const ApplyPlan &plan, const OpenedProject &opened, const LinkedGame &game)
{
    GameWrites prepared{.agreements = plan.agreements, .backups = backupsFolderOf(opened.project, game)};
    Journal journal = journalToWrite(prepared.backups, opened, game);
    std::vector<FileWrite> inGame;
    for (const PlannedFile &planned : plan.files) {
        const std::string before = planned.before ? fingerprintOf(*planned.before) : std::string();
        auto file = std::ranges::find_if(
            journal.files, [&](const Journal::File &known) { return isSamePath(known.path, planned.path); });
        if (file == journal.files.end()) {
            file = journal.files.insert(file, {planned.path, before});
            if (planned.before)
                prepared.writes.push_back({journal.backupOf(*file), planned.before});
        }
        file->after = fingerprintOf(planned.after);
        std::ranges::copy_if(plan.agreements, std::back_inserter(file->agreements), [&](const Agreement &agreement) {
            const Asset *asset = opened.project.find(agreement.id);
            const AssetName name = asset ? AssetName{asset->kind(), asset->name}
                                         : AssetName{agreement.before->kind, agreement.place.address.row};
            return isSamePath(agreement.place.file, planned.path) && std::ranges::count(planned.assets, name) > 0;
        });
        inGame.push_back({planned.path, planned.after, before});
        prepared.gameFiles.push_back(planned.path);
    }
    if (!inGame.empty())
        prepared.writes.push_back(journal.write());
    std::ranges::move(inGame, std::back_inserter(prepared.writes));
    return addProjectSave(prepared, opened).map([&] { return std::move(prepared); });
}

Result<GameWrites> prepareRestore(const OpenedProject &opened, const LinkedGame &game)
{
    GameWrites prepared{.backups = backupsFolderOf(opened.project, game)};
    const Result<std::optional<Journal>> last = readLastJournal(prepared.backups, game);
    if (!last)
        return failure(last.error());
    if (!*last || (*last)->isRestored)
        return prepared;
    const Journal &journal = **last;
    std::vector<FileWrite> inGame;
    for (const Journal::File &file : std::views::reverse(journal.files)) {
        for (const Agreement &made : file.agreements) {
            if (hasBase(opened.project, made.place, made.after))
                prepared.agreements.push_back({made.place, made.after, made.before});
        }
        if (fingerprintOfFile(file.path) == file.before)
            continue;
        const Result<FileWrite> write = reverseOf(journal, file);
        if (!write)
            return failure(write.error());
        inGame.push_back(*write);
        prepared.gameFiles.push_back(file.path);
    }
    if (prepared.agreements.empty() && !inGame.empty() && QFileInfo::exists(journal.project)
        && !wasMadeFrom(journal, opened))
        return failure({journal.project.toStdString(),
                        {},
                        "The last apply to this game was made from this other project, so nothing was restored.",
                        "Restore from that project."});
    // The project comes first. If it kept its new bases, it would take the old files for a teammate's changes.
    return addProjectSave(prepared, opened).map([&] {
        std::ranges::move(inGame, std::back_inserter(prepared.writes));
        prepared.writes.push_back(journal.markAsRestored());
        return std::move(prepared);
    });
}

Result<> commit(const GameWrites &prepared, const Progress &progress)
{
    return writeTogether(prepared.writes, progress).map([&] {
        for (const QString &file : prepared.gameFiles) {
            if (!QFileInfo::exists(file))
                QDir().rmpath(QFileInfo(file).absolutePath());
        }
        if (!prepared.gameFiles.isEmpty())
            removeOldJournals(prepared.backups);
    });
}

} // namespace dryfire
