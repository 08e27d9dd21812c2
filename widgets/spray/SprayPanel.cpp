#include "widgets/spray/SprayPanel.h"

#include "core/io/text/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/common/NumberField.h"
#include "widgets/spray/SprayWall.h"

#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace dryfire {

SprayPanel::SprayPanel(RecoilPreview &preview, QWidget *parent)
    : QWidget(parent)
{
    auto *wall = new SprayWall(preview);
    QLabel *name = makeElidedLabel(LabelStyle::Dim);
    const auto showName = [=, &preview] {
        const Asset *asset = preview.document().project().find(preview.subject().asset);
        const QString text = asset ? toQString(asset->name) : QString();
        name->setText(asset && asset->as<AimPunch>() ? tr("A normal hit, mostly along the view: %1").arg(text) : text);
    };
    connect(&preview, &RecoilPreview::changed, this, showName);
    showName();

    constexpr double centimetresPerMetre = 100;
    auto *range =
        new NumberField({.label = tr("Range"), .unit = "m", .minimum = 1, .maximum = 1000, .step = 0.2, .decimals = 1});
    range->setObjectName("range");
    range->setToolTip(tr("The distance to the wall and the figure"));
    range->setFixedWidth(96);
    range->setValue(wall->range() / centimetresPerMetre);
    connect(range, &NumberField::edited, wall, [wall](double metres) { wall->setRange(metres * centimetresPerMetre); });

    QHBoxLayout *bar = makeBar();
    bar->addWidget(makeLabel(tr("Spray"), LabelStyle::Heading));
    bar->addSpacing(4);
    bar->addWidget(name, 1);
    bar->addWidget(range);
    bar->addWidget(makeButton(wall->frameAction()));
    stackVertically(this, bar, wall);
}

} // namespace dryfire
