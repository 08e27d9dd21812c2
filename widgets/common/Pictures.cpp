#include "widgets/common/Pictures.h"

#include "core/formats/Outputs.h"
#include "widgets/common/Controls.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>

namespace dryfire {
namespace {

void askAndSavePicture(QWidget *view, const QImage &picture)
{
    QFileDialog dialog(view, QObject::tr("Save picture"), "picture.png", QObject::tr("Pictures (*.png)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const Result<> saved = savePicture(picture, dialog.selectedFiles().front()); !saved)
        showError(view, QObject::tr("The picture was not saved"), saved.error());
}

} // namespace

Result<> savePicture(const QImage &picture, const QString &path)
{
    QBuffer buffer;
    const bool isJpeg = path.endsWith(".jpg", Qt::CaseInsensitive) || path.endsWith(".jpeg", Qt::CaseInsensitive);
    if (!picture.save(&buffer, isJpeg ? "JPEG" : "PNG"))
        return failure({path.toStdString(), {}, "No picture could be taken.", "Check that the window is on screen."});
    return writeOutput(path, OutputKind::Picture, buffer.data());
}

void addPictureActions(QMenu &menu, QWidget *view, const std::function<QImage()> &takePicture)
{
    menu.addAction(QObject::tr("Copy picture"), view, [=] { QGuiApplication::clipboard()->setImage(takePicture()); });
    menu.addAction(QObject::tr("Save picture…"), view, [=] { askAndSavePicture(view, takePicture()); });
}

} // namespace dryfire
