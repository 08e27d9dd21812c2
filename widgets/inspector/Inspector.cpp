#include "widgets/inspector/Inspector.h"

#include "core/files/Text.h"
#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "widgets/common/Controls.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"
#include "widgets/inspector/AssetForm.h"

#include <QBoxLayout>
#include <QLabel>

namespace dryfire {

namespace {

std::vector<const Asset *> assetsToInspect(const Document &document)
{
    const Asset *selected = document.project().find(document.selection().current());
    if (!selected)
        return {};
    std::vector<const Asset *> assets{selected};
    for (const AssetId id : referencesOf(*selected)) {
        if (const Asset *used = document.project().find(id); used->kind() == AssetKind::Projectile
            || used->kind() == AssetKind::ClimbSettings || used->kind() == AssetKind::Screenshot)
            assets.push_back(used);
    }
    return assets;
}

} // namespace

Inspector::Inspector(LevelSession &level, QWidget *parent)
    : QScrollArea(parent)
    , m_level(level)
{
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(256);
    connect(&level, &LevelSession::changed, this, &Inspector::refresh);
    refresh();
}

void Inspector::setLeadingGroups(const QStringList &groups)
{
    m_leadingGroups = groups;
    refresh();
}

void Inspector::setSearch(const QString &words)
{
    m_searchWords = words.split(u' ', Qt::SkipEmptyParts);
    refresh();
}

std::vector<const Field *> Inspector::fieldsToShow(const Asset &asset) const
{
    std::vector<const Field *> fields;
    for (const Field &field : assetType(asset.kind()).fields) {
        const auto isFound = [&](const QString &word) {
            return (toQString(field.group) + u' ' + toQString(field.label)).contains(word, Qt::CaseInsensitive);
        };
        if (field.isShownFor(asset) && std::ranges::all_of(m_searchWords, isFound))
            fields.push_back(&field);
    }
    std::ranges::stable_sort(fields, {}, [this](const Field *field) {
        return std::ranges::find(m_leadingGroups, toQString(field->group)) - m_leadingGroups.begin();
    });
    return fields;
}

void Inspector::refresh()
{
    const std::vector<const Asset *> assets = assetsToInspect(m_level.document());
    if (widget() && std::ranges::equal(m_forms, assets, [this](const AssetForm *form, const Asset *asset) {
            return form->fits(*asset, fieldsToShow(*asset));
        })) {
        for (std::size_t index = 0; index < assets.size(); ++index)
            m_forms[index]->refresh(*assets[index]);
        return;
    }
    auto *page = new QWidget;
    // A wide form is squeezed, since there is no bar to scroll to its buttons.
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    m_forms.clear();
    for (const Asset *asset : assets) {
        layout->addWidget(m_forms.emplace_back(new AssetForm(m_level, *asset, fieldsToShow(*asset))));
        m_forms.back()->refresh(*asset);
        if (const auto *curve = asset->as<CurveAsset>())
            layout->addWidget(m_gameUsers.makeLabelFor(m_level.document().project(), *curve));
    }
    const auto hasNoMatch = [this](const Asset *asset) {
        return !m_searchWords.isEmpty() && fieldsToShow(*asset).empty();
    };
    if (std::ranges::all_of(assets, hasNoMatch)) {
        QLabel *advice = makeParagraph(LabelStyle::Dim);
        advice->setText(assets.empty() ? tr("Select something under Assets to see its settings.")
                                       : tr("No setting matches the search."));
        advice->setMargin(10);
        layout->addWidget(advice);
    }
    layout->addStretch(1);
    // Qt would hand the focus on to some field outside, which would then take the keys.
    if (isAncestorOf(window()->focusWidget()))
        setFocus();
    // The old page may be in the middle of the edit that brought this about.
    if (QWidget *old = takeWidget())
        old->deleteLater();
    setWidget(page);
}

} // namespace dryfire
