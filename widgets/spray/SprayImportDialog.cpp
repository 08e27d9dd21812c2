#include "widgets/spray/SprayImportDialog.h"

#include "core/files/Text.h"
#include "core/model/Limits.h"
#include "widgets/common/Controls.h"
#include "widgets/common/NumberField.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/common/PlotWidget.h"
#include "widgets/common/Theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace dryfire {

class SprayImportDialog::Plot : public PlotWidget
{
public:
    Plot()
        : PlotWidget({40, 8, 8, 20}, Zoom::Uniform, nullptr)
    {
        setMinimumSize(340, 400);
    }

    void showHoles(const std::vector<Rotator> &holes)
    {
        m_points.clear();
        for (const Rotator &hole : holes)
            m_points.emplace_back(hole.yaw, hole.pitch);
        frameAll();
    }

protected:
    void fit(PlotView &fitted) const override
    {
        fitted.frame(m_points.empty() ? QRectF() : boundsOfPoints(m_points), {24, 24}, {1, 1});
        fitted.equaliseScales();
    }

    void paint(QPainter &painter) override
    {
        drawGrid(painter, view(), {.suffix = "°"}, {.suffix = "°"});
        QPolygonF pixels;
        for (const QPointF &point : m_points)
            pixels.push_back(view().toPixels(point));
        drawTrace(painter, pixels, theme::accent, 1);
        LabelSpace space(view().area);
        painter.setPen(theme::text);
        painter.setBrush(theme::text);
        for (const QPointF &pixel : pixels) {
            painter.drawEllipse(pixel, 2.5, 2.5);
            space.reserveAround(pixel, 2.5);
        }
        for (qsizetype hole = 0; hole < pixels.size(); ++hole)
            space.drawBeside(painter, pixels[hole], 5, QString::number(hole + 1));
    }

    Gesture leftPress(const Pointer &) override { return {}; }
    QString hover(const Pointer &) override { return {}; }

private:
    std::vector<QPointF> m_points;
};

SprayImportDialog::SprayImportDialog(QString text, const QString &name, const SprayLayout &layout, int shots,
                                     QWidget *parent)
    : QDialog(parent)
    , m_text(std::move(text))
    , m_name(name)
    , m_reading{.shots = shots}
    , m_form(new QFormLayout)
    , m_plot(new Plot)
    , m_note(makeParagraph(LabelStyle::Dim))
{
    setWindowTitle(tr("Import the spray in %1").arg(name));
    if (layout.patterns.isEmpty())
        addTableChoices(layout);
    else
        addChoice(tr("Pattern"), "pattern", layout.patterns, 0,
                  [=, this](int index) { m_reading.pattern = layout.patterns[index]; });
    auto *unit = new NumberField({{}, "°", 1e-6, 1e6, 0.002, 6});
    unit->setObjectName("unit");
    unit->setValue(m_unit);
    connect(unit, &NumberField::edited, this, [this](double degreesPerUnit) {
        m_unit = degreesPerUnit;
        refresh();
    });
    m_form->addRow(tr("One unit is"), unit);
    m_note->setMinimumWidth(260);
    m_form->addRow(m_note);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const Choice choice : {LayOver, Solve}) {
        m_accepting.push_back(buttons->addButton(choice == Solve ? tr("Solve for it") : tr("Lay over the wall"),
                                                 QDialogButtonBox::ActionRole));
        m_accepting.back()->setObjectName(choice == Solve ? "solve" : "layOver");
        connect(m_accepting.back(), &QPushButton::clicked, this, [=, this] { done(choice); });
    }
    auto *grid = new QGridLayout(this);
    grid->addLayout(m_form, 0, 0);
    grid->addWidget(m_plot, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    refresh();
}

void SprayImportDialog::addTableChoices(const SprayLayout &layout)
{
    QStringList columns;
    for (const QString &heading : layout.columns)
        columns.push_back(heading.isEmpty() ? tr("Column %1").arg(columns.size() + 1) : heading);
    const SprayColumns first = m_reading.columns.emplace(layout.suggested);
    // Sprays climb, so a table without a header that sinks has its signs the other way round.
    const Result<SprayTable> plain = readSprayText(m_text, m_name, m_reading);
    const int signs = int(!layout.named && plain && plain->spray.pitch.back() < 0);
    addChoice(tr("Pitch"), "pitchColumn", columns, first.pitch,
              [this](int index) { m_reading.columns->pitch = index; });
    addChoice({}, "pitchSign", {tr("Positive is up"), tr("Positive is down")}, signs,
              [this](int index) { m_signs.pitch = 1 - 2 * index; });
    addChoice(tr("Yaw"), "yawColumn", columns, first.yaw, [this](int index) { m_reading.columns->yaw = index; });
    addChoice({}, "yawSign", {tr("Positive is right"), tr("Positive is left")}, signs,
              [this](int index) { m_signs.yaw = 1 - 2 * index; });
    addChoice(tr("Time"), "timeColumn", QStringList{tr("The weapon's own")} + columns, first.time.value_or(-1) + 1,
              [this](int index) { m_reading.columns->time = index > 0 ? std::optional(index - 1) : std::nullopt; });
    addChoice(tr("A row is"), "rows", {tr("Where a bullet hit"), tr("The step to the next bullet")}, 0,
              [this](int index) { m_reading.rows = RowMeaning(index); });
    if (!layout.hasFrames)
        return;
    auto *frameRate = new NumberField({{}, "fps", 1, limits::frameRate, 0.5, 3});
    frameRate->setObjectName("frameRate");
    connect(frameRate, &NumberField::edited, this, [this](double frames) {
        m_reading.frameRate = frames;
        refresh();
    });
    m_form->addRow(tr("Time counts frames at"), frameRate);
}

void SprayImportDialog::addChoice(const QString &label, const QString &name, const QStringList &items, int current,
                                  const std::function<void(int)> &take)
{
    auto *choice = new QComboBox;
    choice->setObjectName(name);
    choice->addItems(items);
    choice->setCurrentIndex(current);
    take(current);
    connect(choice, &QComboBox::currentIndexChanged, this, [=, this](int index) {
        take(index);
        refresh();
    });
    m_form->addRow(label, choice);
}

void SprayImportDialog::refresh()
{
    m_reading.pitchScale = m_signs.pitch * m_unit;
    m_reading.yawScale = m_signs.yaw * m_unit;
    m_table = readSprayText(m_text, m_name, m_reading);
    m_plot->showHoles(m_table ? m_table->spray.holes() : std::vector<Rotator>());
    QString note = m_table ? tr("%1 shots.").arg(m_table->spray.pitch.size()) : toQString(m_table.error().message());
    for (const std::string &more : m_table ? m_table->notes : std::vector<std::string>())
        note += " " + toQString(more);
    m_note->setText(note);
    for (QPushButton *button : std::as_const(m_accepting))
        button->setEnabled(m_table.has_value());
}

} // namespace dryfire
