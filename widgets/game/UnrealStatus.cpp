#include "widgets/game/UnrealStatus.h"

#include "core/connection/Helper.h"
#include "core/connection/RunningEditor.h"
#include "core/files/Text.h"
#include "widgets/document/Document.h"
#include "widgets/game/ConnectDialog.h"

#include <QTimer>

namespace dryfire {

UnrealStatus::UnrealStatus(const Document &document, QWidget *parent)
    : QToolButton(parent)
    , m_document(document)
{
    setObjectName("unrealStatus");
    setFocusPolicy(Qt::NoFocus);
    setStyleSheet("padding: 0 6px");
    auto *timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &UnrealStatus::refresh);
    timer->start(1000);
    connect(&document, &Document::replaced, this, &UnrealStatus::refresh);
    connect(this, &QToolButton::clicked, this, &UnrealStatus::offerHelper);
    refresh();
}

QString UnrealStatus::gameFolder() const
{
    return toQString(settingsOf(m_document.project()).gameFolder);
}

void UnrealStatus::offerHelper()
{
    askToConnect(gameFolder(), window());
    refresh();
}

void UnrealStatus::refresh()
{
    setEnabled(!gameFolder().isEmpty());
    if (!isEnabled())
        return setText({});
    std::multiset<RunningEditor::State> states;
    for (const RunningEditor &editor : RunningEditor::allOf(gameFolder()))
        states.insert(editor.state());
    const HelperState helper = helperStateOf(gameFolder());
    if (helper == HelperState::Outdated)
        setText(tr("Update Unreal's helper…"));
    else if (states.contains(RunningEditor::State::Outdated))
        setText(tr("Restart Unreal for its new helper"));
    else if (states.empty())
        setText(helper == HelperState::Absent ? tr("Connect to Unreal…") : tr("Unreal is not running"));
    else if (states.contains(RunningEditor::State::Busy))
        setText(tr("Unreal is busy"));
    else
        setText(states.size() == 1 ? tr("Unreal is running") : tr("%1 Unreal editors are running").arg(states.size()));
}

} // namespace dryfire
