#include "tests/support/core/Fixtures.h"
#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"
#include "widgets/common/LabelSpace.h"
#include "widgets/common/Markers.h"

#include <QPaintEvent>
#include <QPainter>

namespace dryfire {

/// The shortcuts that make drags fast must leave the pictures as they would be without them.
class PaintingTest : public QObject
{
    Q_OBJECT

    class RepaintRecorder : public QObject
    {
    public:
        bool eventFilter(QObject *, QEvent *event) override
        {
            if (event->type() == QEvent::Paint)
                region += static_cast<QPaintEvent *>(event)->region();
            return false;
        }

        QRegion region;
    };

    /// Gives the bounds of the pixels whose green differs by more than the tolerance.
    static QRect differenceOf(const QImage &one, const QImage &other, int tolerance)
    {
        QRect bounds;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                if (std::abs(qGreen(one.pixel(x, y)) - qGreen(other.pixel(x, y))) > tolerance)
                    bounds |= QRect(x, y, 1, 1);
            }
        }
        return bounds;
    }

private slots:
    void theLabelIndexAnswersAsTestingEveryRectangleDoes()
    {
        std::mt19937 random(4);
        const QRectF bounds(20, 10, 500, 300);
        LabelSpace space(bounds);
        std::vector<QRectF> taken;
        for (int round = 0; round < 3000; ++round) {
            const QRectF rect{test::uniform(random, 0, 540), test::uniform(random, 0, 320),
                              test::uniform(random, 2, 60), test::uniform(random, 2, 14)};
            const bool isFree = bounds.contains(rect)
                && std::ranges::none_of(taken, [&](const QRectF &other) { return other.intersects(rect); });
            QCOMPARE(space.claim(rect), isFree);
            if (isFree)
                taken.push_back(rect);
        }
        QVERIFY(taken.size() > 100);
    }

    void aSpriteLooksLikeTheShapeThatItStandsFor()
    {
        for (const double ratio : {1.0, 2.0}) {
            const auto picture = [&](const std::function<void(QPainter &)> &draw) {
                QImage image(QSize(20, 20) * ratio, QImage::Format_RGB32);
                image.setDevicePixelRatio(ratio);
                image.fill(Qt::black);
                QPainter painter(&image);
                painter.setRenderHint(QPainter::Antialiasing);
                painter.setPen(Qt::NoPen);
                painter.setBrush(Qt::white);
                draw(painter);
                painter.end();
                return image;
            };
            for (const QPointF at : {QPointF(10, 10), {9.25, 10.75}, {-1.5, 2.25}}) {
                QCOMPARE(differenceOf(picture([&](QPainter &painter) { painter.drawEllipse(at, 3.5, 3.5); }),
                                      picture([&](QPainter &painter) {
                                          drawMarker(painter, at, {.radius = 3.5, .colour = Qt::white});
                                      }),
                                      16),
                         QRect());
            }
        }
    }

    void aKeyDragRepaintsWhatChangesAndNoOtherGraph()
    {
        Project project = test::weaponProject(40, 40);
        project.update<CurveAsset>(project.findNamed<CurveAsset>("Pattern")->id, [](CurveAsset &pattern) {
            pattern.curve = {};
            for (int shot = 0; shot <= 40; ++shot)
                pattern.curve.channels[0].keys.push_back({float(shot), 1 + std::sin(float(shot))});
        });
        test::Editor editor(project);
        CurveGraph *graph = editor.patternGraph();
        const QPoint key = test::pixelOf(graph, 20, 1 + std::sin(20));
        QTest::mousePress(graph, Qt::LeftButton, {}, key);
        test::moveMouse(graph, key + QPoint(0, 10));
        const QImage before = graph->grab().toImage();
        QCoreApplication::processEvents();

        RepaintRecorder pattern;
        RepaintRecorder kick;
        graph->installEventFilter(&pattern);
        editor.kickGraph()->installEventFilter(&kick);
        test::moveMouse(graph, key + QPoint(0, 40));
        QTRY_VERIFY(!pattern.region.isEmpty());
        const QRect repainted = pattern.region.boundingRect();
        QCOMPARE(kick.region, QRegion());
        QVERIFY(repainted.width() < graph->width() / 2);
        QVERIFY(repainted.contains(differenceOf(before, graph->grab().toImage(), 40)));
        QTest::mouseRelease(graph, Qt::LeftButton, {}, key + QPoint(0, 40));
    }
};

REGISTER_TEST(PaintingTest)

} // namespace dryfire

#include "PaintingTest.moc"
