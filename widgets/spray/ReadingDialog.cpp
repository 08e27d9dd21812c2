#include "widgets/spray/ReadingDialog.h"

#include "core/analysis/spray/Spray.h"
#include "core/files/Text.h"
#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/UnknownNumbers.h"
#include "widgets/common/Controls.h"
#include "widgets/common/NumberField.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/common/Theme.h"
#include "widgets/document/Document.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

#include <iterator>

namespace dryfire {

namespace {

constexpr QSize smallWallSize(164, 132);

QIcon smallWall(const std::vector<Rotator> &holes, double pixelRatio)
{
    QPixmap picture(smallWallSize * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(theme::canvas);
    std::vector<QPointF> angles;
    std::ranges::transform(holes, std::back_inserter(angles),
                           [](const Rotator &hole) { return QPointF(hole.yaw, hole.pitch); });
    PlotView view{QRectF({}, smallWallSize).adjusted(0, 0, 0, -16)};
    view.frame(boundsOfPoints(angles), {10, 10}, {0.1, 0.1});
    view.equaliseScales();

    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawVerticalLine(painter, view.area, view.toPixels({0, 0}).x(), theme::axisLine);
    QPolygonF points;
    std::ranges::transform(angles, std::back_inserter(points), [&](QPointF angle) { return view.toPixels(angle); });
    drawTrace(painter, points, theme::accent, 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::text);
    for (const QPointF &point : points)
        painter.drawEllipse(point, 2, 2);
    painter.setFont(theme::smallFont());
    painter.setPen(theme::dimText);
    painter.drawText(QRect({}, smallWallSize).adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom,
                     QObject::tr("Ends %1° %2, %3° %4")
                         .arg(formatNumber(std::abs(holes.back().pitch), 1),
                              holes.back().pitch < 0 ? QObject::tr("down") : QObject::tr("up"),
                              formatNumber(std::abs(holes.back().yaw), 1),
                              holes.back().yaw < 0 ? QObject::tr("left") : QObject::tr("right")));
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

std::vector<AssetId> weaponsWithGuessedReading(const Project &project, const Weapon &besides)
{
    std::vector<AssetId> ids;
    for (const Weapon *weapon : besides.asImported ? project.all<Weapon>() : std::vector<const Weapon *>()) {
        if (weapon->id != besides.id && !weapon->isVariant() && isUnknown(*weapon, readingKey))
            ids.push_back(weapon->id);
    }
    return ids;
}

} // namespace

ReadingDialog::ReadingDialog(const Project &project, AssetId curve, const Weapon &firing, QWidget *parent)
    : QDialog(parent)
    , m_project(project)
    , m_curve(curve)
    , m_firing(firing)
    , m_partner(makeComboBox())
    , m_walls(new QListWidget)
    , m_sharesChoice(new QCheckBox)
{
    setWindowTitle(tr("How does the game read this curve?"));
    QLabel *advice = makeParagraph(LabelStyle::Normal);
    advice->setText(tr("The file of %1 does not say how its game reads it. Choose the spray that looks like the "
                       "game's. The likeliest come first, and Details has every setting afterwards.")
                        .arg(toQString(project.find(curve)->name)));

    QHBoxLayout *bar = makeBar();
    for (const Field *field :
         {assetType(AssetKind::Weapon).field("fire_rate"), assetType(AssetKind::Weapon).field("magazine")}) {
        const bool isWhole = field->type == FieldType::Integer;
        auto *number = new NumberField({toQString(field->label), toQString(field->unit), field->minimum, field->maximum,
                                        field->step, isWhole ? 0 : 1});
        number->setObjectName(toQString(field->key));
        number->setBlankText(tr("unknown"));
        number->setValue(isUnknown(firing, field->key) ? std::nullopt
                                                       : std::optional(isWhole ? firing.magazine : firing.fireRate));
        connect(number, &NumberField::edited, this, [=, this](double value) {
            editValue(m_firing, *field, isWhole ? FieldValue(int(value)) : FieldValue(value));
            listReadings();
        });
        bar->addWidget(number, 1);
    }
    m_partner->setObjectName("partner");
    m_partner->addItem(tr("No curve for the other axis"), int(AssetId::None));
    for (const CurveAsset *other : project.all<CurveAsset>()) {
        if (other->id != curve && other->curveClass == CurveClass::CurveFloat)
            m_partner->addItem(tr("Other axis: %1").arg(toQString(other->name)), int(other->id));
    }
    const AssetId partner = firing.pitchCurve == curve ? firing.yawCurve : partnerOf(project, curve);
    m_partner->setCurrentIndex(std::max(0, m_partner->findData(int(partner))));
    connect(m_partner, &QComboBox::activated, this, &ReadingDialog::listReadings);
    bar->addWidget(m_partner, 2);

    m_walls->setObjectName("readings");
    m_walls->setViewMode(QListView::IconMode);
    m_walls->setMovement(QListView::Static);
    m_walls->setResizeMode(QListView::Adjust);
    m_walls->setIconSize(smallWallSize);
    m_walls->setGridSize(smallWallSize + QSize(44, 48));
    m_walls->setTextElideMode(Qt::ElideNone);
    connect(m_walls, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Read it this way"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(advice);
    layout->addLayout(bar);
    layout->addWidget(m_walls, 1);
    m_sharesChoice->setObjectName("forSiblings");
    const std::size_t siblings = weaponsWithGuessedReading(project, firing).size();
    m_sharesChoice->setText(tr("Also for the game's other weapons whose reading is a guess (%1)").arg(siblings));
    m_sharesChoice->setChecked(true);
    layout->addWidget(m_sharesChoice);
    m_sharesChoice->setHidden(siblings == 0);
    layout->addWidget(buttons);
    m_partner->setVisible(project.find<CurveAsset>(curve)->curveClass == CurveClass::CurveFloat);
    resize(890, 560);
    listReadings();
    m_walls->setFocus();
}

void ReadingDialog::listReadings()
{
    const QString chosen = m_walls->currentItem() ? m_walls->currentItem()->text() : QString();
    m_readings = plausibleReadings(m_project, m_curve, AssetId{m_partner->currentData().toInt()}, m_firing);
    m_walls->clear();
    for (const PlausibleReading &reading : m_readings)
        new QListWidgetItem(smallWall(fireMagazine(m_project, reading.weapon).holes(), devicePixelRatioF()),
                            toQString(reading.title + '\n' + reading.layout), m_walls);
    m_walls->setCurrentItem(m_walls->findItems(chosen, Qt::MatchExactly).value(0, m_walls->item(0)));
}

void ReadingDialog::ask(Document &document, AssetId curve, const Weapon *existing, QWidget *parent)
{
    Weapon firing = existing ? *existing : Weapon();
    if (!existing)
        firing.name = "Weapon." + document.project().find(curve)->name;
    ReadingDialog dialog(document.project(), curve, firing, parent);
    if (dialog.exec() != Accepted)
        return;
    const Weapon &chosen = dialog.m_readings[std::size_t(dialog.m_walls->currentRow())].weapon;
    document.editVerbatim(tr("Read a curve"), [&](EditState &state) {
        state.project.update<Weapon>(chosen.id, [&](Weapon &changed) { changed = chosen; });
        settleReading(state.project, chosen.id);
        for (const AssetId sibling : dialog.m_sharesChoice->isChecked()
                 ? weaponsWithGuessedReading(state.project, chosen)
                 : std::vector<AssetId>()) {
            state.project.update<Weapon>(sibling, [&](Weapon &changed) { changed.curves = chosen.curves; });
            settleReading(state.project, sibling);
        }
        state.selection = Selection::of(chosen.id == AssetId::None ? state.project.add(chosen) : chosen.id);
    });
}

} // namespace dryfire
