#include "app/editor/PageFiles.h"

#include "widgets/common/Controls.h"
#include "widgets/document/BackgroundTask.h"

#include <QFileDialog>

namespace dryfire {

Result<> buildAndWritePage(QWidget *window, const QString &label, const QString &path,
                           const std::function<Result<Page>(const Progress &)> &build)
{
    Result<Page> page;
    const Result<TaskOutcome> outcome = pageFormatOf(path).and_then([&](PageFormat) {
        return runWithProgress(window, label, path, [&](const Progress &progress) { page = build(progress); });
    });
    if (outcome != TaskOutcome::Finished)
        return failure(outcome ? Error{path.toStdString(), {}, "It was cancelled.", {}} : outcome.error());
    return page.and_then([&](const Page &built) { return writePage(built, path); });
}

void askForPage(QWidget *window, const QString &title, const QString &name,
                const std::function<Result<>(const QString &)> &write)
{
    QFileDialog dialog(window, title, name, QObject::tr("Web pages (*.html);;Markdown (*.md)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("html");
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString &filter) { dialog.setDefaultSuffix(filter.contains("*.md") ? "md" : "html"); });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().constFirst();
    if (const Result<> written = write(path))
        showHint(window, QObject::tr("Wrote %1.").arg(path));
    else
        showError(window, QObject::tr("No page was written"), written.error());
}

} // namespace dryfire
