#include "widgets/spray/RecordingDialog.h"

#include "core/analysis/spray/RecordingFit.h"
#include "core/files/Text.h"
#include "core/formats/Outputs.h"
#include "core/formats/spray/RecordingCsv.h"
#include "widgets/common/Controls.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/common/Theme.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/document/RecoilPreview.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace dryfire {

namespace {

class RecordingChart : public QWidget
{
public:
    RecordingChart(const RecordingFit &fit, double Rotator::*axis, QString title)
        : m_fit(fit)
        , m_axis(axis)
        , m_title(std::move(title))
    {
        setMinimumSize(380, 240);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        struct Trace
        {
            const std::vector<Rotator> *aims;
            QColor colour;
            double width;
            QString name;
        };
        std::vector<Trace> traces{{&m_fit.burst.aims, theme::dimText, 4, QObject::tr("The game")},
                                  {&m_fit.preview.aims, theme::warning, 1.5, QObject::tr("The preview")}};
        if (m_fit.better)
            traces.push_back({&m_fit.better->aims, theme::accent, 1.5, QObject::tr("The best fit")});
        std::vector<QPointF> points;
        for (const Trace &trace : traces) {
            for (std::size_t frame = 0; frame < trace.aims->size(); ++frame)
                points.emplace_back(double(frame) * m_fit.burst.frameTime, (*trace.aims)[frame].*m_axis);
        }
        PlotView view{QRectF(rect()).adjusted(40, 22, -8, -22)};
        view.frame(boundsOfPoints(points), {4, 8}, {0.1, 0.1});
        QPainter painter(this);
        painter.fillRect(rect(), theme::canvas);
        painter.setRenderHint(QPainter::Antialiasing);
        drawGrid(painter, view, {.suffix = " s"}, {.suffix = "°"});
        painter.setPen(theme::text);
        painter.drawText(6, 15, m_title);
        auto point = points.begin();
        for (int left = 60; const Trace &trace : traces) {
            QPolygonF line;
            while (line.size() < std::ssize(*trace.aims))
                line.push_back(view.toPixels(*point++));
            drawTrace(painter, line, trace.colour, trace.width);
            painter.setPen(trace.colour);
            painter.drawText(left, 15, trace.name);
            left += painter.fontMetrics().horizontalAdvance(trace.name) + 14;
        }
    }

private:
    const RecordingFit &m_fit;
    double Rotator::*m_axis;
    QString m_title;
};

void saveRecording(const AimRecording &recording, QWidget *parent)
{
    const QString path = QFileDialog::getSaveFileName(parent, QObject::tr("Save the recording"), "Recording.csv",
                                                      QObject::tr("Tables (*.csv)"));
    if (path.isEmpty())
        return;
    if (const Result<> saved =
            writeOutput(path, OutputKind::Table, QByteArray::fromStdString(formatRecordingCsv(recording)));
        !saved)
        showError(parent, QObject::tr("Nothing was saved"), saved.error());
}

enum class RecordingChoice { Cancel, LayOver, UseFit, UseFitWithoutRate };

RecordingChoice askAboutFit(const RecordingFit &fit, const AimRecording &recording, QWidget *parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("%1 in the game").arg(toQString(fit.preview.weapon.name)));
    QStringList lines;
    std::ranges::transform(fit.describe(), std::back_inserter(lines), toQString);
    QLabel *verdict = makeParagraph(LabelStyle::Normal);
    verdict->setObjectName("fitVerdict");
    verdict->setText(lines.join(u'\n'));
    auto *charts = new QHBoxLayout;
    charts->addWidget(new RecordingChart(fit, &Rotator::pitch, QObject::tr("Pitch")));
    charts->addWidget(new RecordingChart(fit, &Rotator::yaw, QObject::tr("Yaw")));
    // A game fires on whole frames, so it is often a little slower than its own number says.
    auto *changesRate = new QCheckBox(
        QObject::tr("Also change the fire rate, although it is linked and an apply would write it into the game"));
    const bool isRateLinked = fit.preview.weapon.links.contains("fire_rate");
    changesRate->setChecked(!isRateLinked);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const auto addButton = [&](const QString &text, const char *name, const std::function<void()> &run) {
        QPushButton *button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        QObject::connect(button, &QPushButton::clicked, &dialog, run);
        return button;
    };
    addButton(QObject::tr("Save as CSV…"), "saveRecording", [&] { saveRecording(recording, &dialog); });
    addButton(QObject::tr("Lay over the wall"), "layOver", [&] {
        dialog.done(int(RecordingChoice::LayOver));
    })->setDefault(!fit.better);
    if (fit.better)
        addButton(QObject::tr("Use these settings"), "useFit", [&] {
            dialog.done(int(changesRate->isChecked() ? RecordingChoice::UseFit : RecordingChoice::UseFitWithoutRate));
        })->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addLayout(charts, 1);
    layout->addWidget(verdict);
    layout->addWidget(changesRate);
    layout->addWidget(buttons);
    changesRate->setVisible(isRateLinked && fit.better && fit.better->weapon.fireRate != fit.preview.weapon.fireRate);
    return RecordingChoice(dialog.exec());
}

} // namespace

void reviewRecording(RecoilPreview &preview, const AimRecording &recording, const QString &name, QWidget *parent)
{
    const QString failed = QObject::tr("The recording was not used");
    if (!preview.weapon())
        return showError(parent, failed,
                         {{}, {}, "No weapon is selected.", "Select the one that was fired, and try again."});
    const Project project = preview.document().project();
    const Weapon weapon = *preview.weapon();
    const Result<RecordingFit> fit =
        waitFor<RecordingFit>(parent, QObject::tr("Trying each reading…"), [&](const Progress &) {
            return burstIn(recording).map(
                [&](const RecordedBurst &burst) { return fitRecording(project, weapon, burst); });
        });
    if (!fit)
        return showError(parent, failed, {name.toStdString(), {}, fit.error().problem, fit.error().remedy});
    const RecordingChoice choice = askAboutFit(*fit, recording, parent);
    if (choice == RecordingChoice::Cancel)
        return;
    ReferenceSpray reference;
    static_cast<ReferenceSprayData &>(reference) = fit->holes();
    reference.name = name.isEmpty() ? weapon.name + " in the game" : name.toStdString();
    preview.document().editVerbatim(QObject::tr("Use a recording"), [&](EditState &state) {
        if (choice != RecordingChoice::LayOver) {
            PlayedBurst chosen = *fit->better;
            if (choice == RecordingChoice::UseFitWithoutRate) {
                chosen.weapon.fireRate = weapon.fireRate;
                chosen.weapon.shotTimes = weapon.shotTimes;
            }
            adoptFit(state.project, chosen);
        }
        const AssetId added = state.project.add(reference);
        state.project.update<Weapon>(weapon.id, [=](Weapon &changed) { changed.reference = added; });
    });
}

} // namespace dryfire
