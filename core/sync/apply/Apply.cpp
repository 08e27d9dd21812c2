#include "core/sync/apply/Apply.h"

#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/sync/apply/BackupsLock.h"

#include <QDir>
#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace dryfire {

namespace {

bool hasAncestor(const Project &project, const Agreement &place, const std::optional<Ancestor> &ancestor)
{
    const std::optional<Ancestor> held = ancestorAt(project, place.origin, place.address);
    return held && ancestor ? agree(held->values, ancestor->values) : !held && !ancestor;
}

bool wasMadeFrom(const Journal &journal, const OpenedProject &opened)
{
    return isSamePath(QFileInfo(journal.project).canonicalFilePath(),
                      QFileInfo(opened.source.path).canonicalFilePath());
}

template <typename Test>
bool anyAgreement(const Journal &journal, const Test &test)
{
    return std::ranges::any_of(journal.files,
                               [&](const Journal::File &file) { return std::ranges::any_of(file.agreements, test); });
}

/// The project is saved last, so it still has the old ancestors if an apply was cut short.
bool wasCutShort(const Journal &journal, const OpenedProject &opened)
{
    return !journal.isRestored && wasMadeFrom(journal, opened) && !anyAgreement(journal, [&](const Agreement &each) {
        return !hasAncestor(opened.project, each, each.before);
    });
}

/// A second run goes on in the journal of the first, so that one restore takes back both.
Journal journalToWrite(const QString &backups, const OpenedProject &opened, const LinkedGame &game)
{
    const std::vector<Result<Journal>> kept = readJournals(backups, game);
    Journal journal =
        !kept.empty() && kept.front() && wasCutShort(*kept.front(), opened) ? *kept.front() : nextJournal(backups);
    std::erase_if(journal.files, [](const Journal::File &file) { return fingerprintOfFile(file.path) != file.after; });
    journal.project = opened.source.path;
    journal.time = QDateTime::currentDateTimeUtc();
    return journal;
}

/// With this file in it, git ignores the folder whatever the game's own rules say.
std::vector<FileWrite> ignoreFileFor(const QString &backups)
{
    const QString path = backups + "/.gitignore";
    return QFileInfo::exists(path) ? std::vector<FileWrite>() : std::vector<FileWrite>{{path, QByteArray("*\n")}};
}

Result<> addProjectSave(GameWrites &prepared, const OpenedProject &opened)
{
    if (opened.source.path.isEmpty() || (prepared.agreements.empty() && prepared.gameFiles.empty()))
        return {};
    Project project = opened.project;
    recordAgreements(project, prepared.agreements);
    return planSave(project, opened.source).map([&](const FileWrite &save) { prepared.writes.push_back(save); });
}

Result<GameWrites> prepareApply(const ApplyPlan &plan, const OpenedProject &opened, const LinkedGame &game,
                                const QString &backups)
{
    GameWrites prepared{plan.files.empty() ? std::vector<FileWrite>() : ignoreFileFor(backups), plan.agreements};
    Journal journal = journalToWrite(backups, opened, game);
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
        for (const AssetName &asset : planned.assets)
            file->assets.push_back(toQString(asset.name));
        std::ranges::copy(planned.agreements, std::back_inserter(file->agreements));
        std::ranges::copy(planned.agreements, std::back_inserter(prepared.agreements));
        inGame.push_back({planned.path, planned.after, before});
        prepared.gameFiles.push_back(planned.path);
    }
    if (!inGame.empty()) {
        // Even where the lock does not hold, as on some network drives, no apply replaces another's journal.
        FileWrite &record = prepared.writes.emplace_back(journal.write());
        record.expected =
            journal.number == nextJournal(backups).number ? std::string() : fingerprintOfFile(record.path);
    }
    std::ranges::move(inGame, std::back_inserter(prepared.writes));
    return addProjectSave(prepared, opened).map([&] { return std::move(prepared); });
}

/// Works out what taking back several applies, from the latest on, does to each file.
class Restorer
{
public:
    explicit Restorer(const OpenedProject &opened)
        : m_project(opened.project)
    {
    }

    Result<> takeBack(const Journal &journal)
    {
        for (const Journal::File &file : std::views::reverse(journal.files)) {
            for (const Agreement &made : file.agreements) {
                if (hasAncestor(m_project, made, made.after))
                    recordAgreements(m_project,
                                     {agreements.emplace_back(Agreement{made.origin, made.address, made.after,
                                                                        made.before, made.isInherited})});
            }
            if (const Result<> reversed = reverse(journal, file); !reversed)
                return reversed;
        }
        return {};
    }

    std::vector<Agreement> agreements;
    std::vector<FileWrite> writes;

private:
    Result<> reverse(const Journal &journal, const Journal::File &file)
    {
        auto write = std::ranges::find(writes, file.path, &FileWrite::path);
        const std::string onDisk = fingerprintOfFile(file.path);
        const std::string present = write == writes.end() ? onDisk
            : write->content                              ? fingerprintOf(*write->content)
                                                          : std::string();
        if (present == file.before)
            return {};
        if (present != file.after)
            return failure({file.path.toStdString(),
                            {},
                            fmt::format("It has been changed since apply {}, so nothing was restored.", journal.number),
                            fmt::format("The backups are in {}.", journal.folder.toStdString())});
        std::optional<QByteArray> content;
        if (!file.before.empty()) {
            content = readWholeFile(journal.backupOf(file)).value_or(QByteArray());
            if (fingerprintOf(*content) != file.before)
                return failure({journal.backupOf(file).toStdString(),
                                {},
                                "This backup is missing or damaged, so nothing was restored.",
                                "Get the game's files from version control."});
        }
        // A file that is removed goes last, after whatever still refers to it.
        if (write != writes.end())
            writes.erase(write);
        writes.push_back({file.path, content, onDisk});
        return {};
    }

    Project m_project;
};

Result<GameWrites> prepareRestore(const std::vector<Journal> &applies, const OpenedProject &opened,
                                  const QString &backups)
{
    Restorer restorer(opened);
    for (const Journal &journal : applies) {
        if (const Result<> takenBack = restorer.takeBack(journal); !takenBack)
            return failure(takenBack.error());
    }
    GameWrites prepared{applies.empty() ? std::vector<FileWrite>() : ignoreFileFor(backups), restorer.agreements};
    std::ranges::transform(restorer.writes, std::back_inserter(prepared.gameFiles), &FileWrite::path);
    // The project comes first. If it kept its new ancestors, it would take the old files for a teammate's changes.
    return addProjectSave(prepared, opened).map([&] {
        std::ranges::move(restorer.writes, std::back_inserter(prepared.writes));
        std::ranges::transform(applies, std::back_inserter(prepared.writes), &Journal::markAsRestored);
        return std::move(prepared);
    });
}

Result<GameWrites> writeUnderLock(const QString &backups, const std::function<Result<GameWrites>()> &prepare,
                                  const Progress &progress)
{
    BackupsLock lock(backups);
    return lock.acquire().and_then(prepare).and_then([&](const GameWrites &prepared) {
        return lock.write(prepared.writes, progress).map([&] {
            for (const QString &file : prepared.gameFiles) {
                if (!QFileInfo::exists(file))
                    QDir().rmpath(QFileInfo(file).absolutePath());
            }
            if (!prepared.gameFiles.isEmpty())
                removeOldJournals(backups);
            return prepared;
        });
    });
}

} // namespace

Result<GameWrites> applyToGame(const ApplyPlan &plan, const OpenedProject &opened, const LinkedGame &game,
                               const Progress &progress)
{
    const QString backups = backupsFolderOf(opened.project, game);
    return writeUnderLock(backups, [&] { return prepareApply(plan, opened, game, backups); }, progress);
}

Result<> checkApply(const ApplyPlan &plan, const OpenedProject &opened, const LinkedGame &game)
{
    return prepareApply(plan, opened, game, backupsFolderOf(opened.project, game))
        .and_then([](const GameWrites &prepared) { return checkWrites(prepared.writes); });
}

Result<std::vector<Journal>> restorableApplies(const OpenedProject &opened, const LinkedGame &game)
{
    std::vector<Journal> own;
    QString otherProject;
    for (const Result<Journal> &journal : readJournals(backupsFolderOf(opened.project, game), game)) {
        // Nothing older can be reached past a journal that is damaged.
        if (!journal)
            return own.empty() ? failure(journal.error()) : Result<std::vector<Journal>>(own);
        if (journal->isRestored)
            continue;
        // A project that was saved under another name still has the ancestors that its apply left.
        if (wasMadeFrom(*journal, opened) || !QFileInfo::exists(journal->project)
            || anyAgreement(*journal, [&](const Agreement &made) {
                   return made.after && hasAncestor(opened.project, made, made.after);
               }))
            own.push_back(*journal);
        else if (otherProject.isEmpty())
            otherProject = journal->project;
    }
    if (own.empty() && !otherProject.isEmpty())
        return failure({otherProject.toStdString(),
                        {},
                        "The last apply to this game was made from this other project, so nothing was restored.",
                        "Restore from that project."});
    return own;
}

Result<GameWrites> restoreGame(const OpenedProject &opened, const LinkedGame &game, std::optional<int> backTo,
                               const Progress &progress)
{
    const QString backups = backupsFolderOf(opened.project, game);
    const auto prepare = [&] {
        return restorableApplies(opened, game).and_then([&](std::vector<Journal> applies) -> Result<GameWrites> {
            const auto last = backTo ? std::ranges::find(applies, *backTo, &Journal::number) : applies.begin();
            if (last != applies.end())
                applies.erase(last + 1, applies.end());
            else if (backTo)
                return failure({backups.toStdString(),
                                {},
                                fmt::format("There is no apply {} to take back.", *backTo),
                                "Choose one from the list of applies."});
            return prepareRestore(applies, opened, backups);
        });
    };
    return writeUnderLock(backups, prepare, progress);
}

} // namespace dryfire
