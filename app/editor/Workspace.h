#pragma once

#include "core/model/Asset.h"

#include <QList>
#include <QObject>
#include <QString>
#include <QStringList>

#include <functional>
#include <vector>

class QAction;
class QWidget;

namespace dryfire {

class AuditPreview;
class BalanceSession;
class Document;
class LevelPanel;
class LevelSession;
class Playback;

/// What one mechanic puts into the main window.
struct Workspace
{
    struct Tab
    {
        QString title;
        QWidget *page = nullptr;
    };

    /// The name that --workspace takes, which is also that of its icon and its page in the manual.
    QString key;
    QString title;
    QWidget *view = nullptr;
    std::vector<Tab> tabs;
    /// It is null where there is nothing to play.
    Playback *playback = nullptr;
    /// What the Assets panel lists. The first asset of the first kind is selected on entering.
    std::vector<AssetKind> kinds;
    QList<QAction *> addActions;
    /// The groups of settings that Details shows first.
    QStringList leadingGroups = {};
    /// A tall list that shares the Details panel. It may be null.
    QWidget *list = nullptr;
    /// Workspaces that share their view take it over and give it up in these.
    std::function<void()> enter = [] {};
    std::function<void()> leave = [] {};
    /// Offered each dropped file before it is imported. True if the workspace wants it.
    std::function<bool(const QString &)> wantsFile = [](const QString &) { return false; };
    std::function<void(const QString &)> takeFile = {};
};

/// Whatever is made belongs to `window`.
Workspace makeRecoilWorkspace(BalanceSession &balance, QWidget *window);
Workspace makeBalanceWorkspace(BalanceSession &balance, QWidget *window);
Workspace makeBounceWorkspace(LevelSession &level, LevelPanel &panel);
Workspace makeClimbWorkspace(LevelSession &level, LevelPanel &panel);
Workspace makeAuditWorkspace(AuditPreview &audit, LevelPanel &panel);
Workspace makeSquadWorkspace(LevelSession &level, LevelPanel &panel);

/// Adds a ready-to-use asset and selects it.
QAction *makeAddAction(Document &document, QWidget *window, AssetKind kind);

} // namespace dryfire
