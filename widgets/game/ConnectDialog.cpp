#include "widgets/game/ConnectDialog.h"

#include "core/connection/Helper.h"
#include "widgets/common/Controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace dryfire {

namespace {

QLayout *makeHelperBrowser(const QString &gameFolder, const std::vector<FileWrite> &files)
{
    auto *names = new QListWidget;
    auto *content = new QPlainTextEdit;
    content->setReadOnly(true);
    content->setLineWrapMode(QPlainTextEdit::NoWrap);
    for (const FileWrite &file : files)
        names->addItem(QDir(gameFolder).relativeFilePath(file.path));
    QObject::connect(names, &QListWidget::currentRowChanged, content, [=](int row) {
        content->setPlainText(QString::fromUtf8(*files.at(std::size_t(std::max(row, 0))).content));
    });
    names->setCurrentRow(names->count() - 1);
    names->setFixedWidth(names->sizeHintForColumn(0) + 16);
    auto *layout = new QHBoxLayout;
    layout->addWidget(names);
    layout->addWidget(content, 1);
    return layout;
}

} // namespace

void askToConnect(const QString &gameFolder, QWidget *parent)
{
    const QString failed = QObject::tr("The game is unchanged");
    if (gameFolder.isEmpty())
        return showError(parent, failed,
                         {{}, {}, "The project is not linked to a game.", "Choose File > Open game first."});
    const GameFolder game(gameFolder);
    const Result<std::vector<FileWrite>> files = planHelper(game);
    if (!files)
        return showError(parent, failed, files.error());

    const HelperState state = helperStateOf(game.path());
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Connect to Unreal"));
    QLabel *about = makeParagraph(LabelStyle::Normal);
    about->setText(
        QObject::tr("With a small helper in the game, you can apply while Unreal is open, and Unreal confirms what "
                    "it has read. The helper is the files below, and switches on Unreal's Python plugin in the "
                    "editor only. It needs no compiler and opens no port.\n\nIt has been run only against a "
                    "stand-in, and never in Unreal itself. Keep the game under version control."));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto addChoice = [&](const QString &text, const char *name, decltype(&installHelper) change,
                               const QString &done) {
        QPushButton *button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&, change, done] {
            if (const Result<QStringList> changed = change(game); !changed)
                return showError(&dialog, failed, changed.error());
            dialog.accept();
            showHint(parent, done);
        });
    };
    if (state != HelperState::Current)
        addChoice(state == HelperState::Absent ? QObject::tr("Add the helper") : QObject::tr("Update the helper"),
                  "addHelper", installHelper,
                  QObject::tr("The helper is in the game. Start or restart Unreal to load it."));
    if (state != HelperState::Absent)
        addChoice(QObject::tr("Remove the helper"), "removeHelper", removeHelper,
                  QObject::tr("The helper has been removed."));
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(about);
    layout->addLayout(makeHelperBrowser(game.path(), *files), 1);
    layout->addWidget(buttons);
    dialog.resize(900, 460);
    dialog.exec();
}

} // namespace dryfire
