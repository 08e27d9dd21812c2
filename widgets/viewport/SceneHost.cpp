#include "widgets/viewport/SceneHost.h"

#include "widgets/common/PlotPainting.h"
#include "widgets/common/Theme.h"

#include <QOperatingSystemVersion>
#include <QPainter>
#include <QSettings>

namespace dryfire {

namespace {

constexpr const char *copiesFramesKey = "view/copiesFrames";

} // namespace

Presentation chosenPresentation()
{
    // Of the two, only copied frames have been seen to work in the Windows build.
    const bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
    return QSettings().value(copiesFramesKey, isWindows).toBool() ? Presentation::CopiedFrames
                                                                  : Presentation::ChildWindow;
}

void choosePresentation(Presentation presentation)
{
    QSettings().setValue(copiesFramesKey, presentation == Presentation::CopiedFrames);
}

SceneHost::SceneHost(QWidget *parent)
    : QWidget(parent)
{
    setMinimumSize(240, 160);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void SceneHost::showFrame(const Camera &camera, std::optional<double> cutHeight, const DrawList &drawing,
                          const std::function<void(QPainter &)> &paintOverlay, Detail detail)
{
    if (m_scene) {
        m_scene->show({camera, devicePixelRatio(), cutHeight, drawing.groundHeight.value_or(0),
                       m_batcher.batch(drawing), drawing.lines, paintOverlay, detail});
        return;
    }
    m_picture = QPixmap(size() * devicePixelRatio());
    m_picture.setDevicePixelRatio(devicePixelRatio());
    m_picture.fill(theme::canvas);
    QPainter painter(&m_picture);
    paintOverlay(painter);
    drawAdvice(painter, QRectF(0, height() * 0.6, width(), height() * 0.3),
               tr("The 3D view cannot be drawn: this display has no OpenGL 3.3. Update the graphics driver.\nThe "
                  "results, the tables and Details still work."));
    update();
}

QImage SceneHost::captureFrame()
{
    return m_scene ? m_scene->capture() : QImage();
}

QImage SceneHost::captureScene()
{
    // Qt 3D takes a frame or two to load what is new.
    QImage picture = captureFrame();
    for (int tries = 0; tries < 4 && !picture.isNull(); ++tries) {
        if (const QImage before = std::exchange(picture, captureFrame()); before == picture)
            break;
    }
    return picture;
}

void SceneHost::showEvent(QShowEvent *)
{
    // Not before it is needed, since Qt 3D takes a while to start.
    if (m_scene || !SceneWindow::isAvailable())
        return;
    m_scene = std::make_unique<SceneWindow>(chosenPresentation(), [this](const QImage &frame) {
        m_picture = QPixmap::fromImage(frame);
        m_picture.setDevicePixelRatio(devicePixelRatio());
        update();
    });
    if (!m_scene->window())
        return;
    m_container = createWindowContainer(m_scene->window(), this);
    m_container->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_container->setFocusPolicy(Qt::NoFocus);
    m_container->setAcceptDrops(false);
    m_container->setGeometry(rect());
    m_container->show();
}

void SceneHost::resizeEvent(QResizeEvent *)
{
    if (m_container)
        m_container->setGeometry(rect());
}

void SceneHost::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::canvas);
    painter.drawPixmap(0, 0, m_picture);
}

} // namespace dryfire
