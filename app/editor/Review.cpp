#include "app/editor/Review.h"

#include "app/editor/MainWindow.h"
#include "app/editor/PageFiles.h"
#include "app/editor/ProjectFiles.h"
#include "core/files/Text.h"
#include "core/review/Review.h"
#include "widgets/audit/AuditPreview.h"

namespace dryfire {

Result<> writeReview(MainWindow &window, const QString &path)
{
    window.showWorkspace("audit");
    window.level().readMissingFiles();
    AuditPreview &preview = window.audit();
    preview.finishAudit();
    const Asset *level = window.level().scene().project.find(window.level().currentLevel());
    ReviewSubject subject{level ? toQString(level->name) : window.files().displayName(),
                          QDate::currentDate(),
                          window.level().scene(),
                          preview.sharedAudit(),
                          preview.problem(),
                          std::vector<std::size_t>(),
                          preview.picks,
                          window.level().earlierScene()};
    for (const AuditPreview::Listed &listed : preview.listed())
        subject.listed->push_back(listed.number - 1);
    return buildAndWritePage(&window, QObject::tr("Writing the review…"), path,
                             [&](const Progress &progress) { return reviewOf(subject, progress); });
}

void askAndWriteReview(MainWindow &window)
{
    askForPage(&window, QObject::tr("Save the review"), "Review.html",
               [&](const QString &path) { return writeReview(window, path); });
}

} // namespace dryfire
