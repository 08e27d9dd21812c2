#include "widgets/common/LabelText.h"

#include <QCache>
#include <QPainter>

#include <algorithm>

namespace dryfire {

namespace {

struct LabelKey
{
    QString text;
    QFont font;
    QRgb colour = 0;
    /// It is 0 for a single line.
    int wrapWidth = 0;

    bool operator==(const LabelKey &) const = default;
    friend std::size_t qHash(const LabelKey &key, std::size_t seed)
    {
        return qHashMulti(seed, key.text, key.colour, key.wrapWidth);
    }
};

class CachedLabel
{
public:
    explicit CachedLabel(const LabelKey &key)
        : m_key(key)
    {
        const QFontMetrics metrics(key.font);
        m_size = key.wrapWidth > 0 ? metrics.boundingRect({0, 0, key.wrapWidth, 0}, flags(), key.text).size()
                                   : QSize(metrics.horizontalAdvance(key.text), metrics.height());
        m_ascent = metrics.ascent();
    }

    QSize size() const { return m_size; }
    int ascent() const { return m_ascent; }

    void draw(QPainter &painter, QPointF topLeft)
    {
        // Glyphs may reach a little beyond their advance.
        constexpr QPoint margin(2, 2);
        const double ratio = painter.device()->devicePixelRatio();
        if (m_picture.isNull() || m_picture.devicePixelRatio() != ratio) {
            m_picture =
                QImage((m_size + 2 * QSize(margin.x(), margin.y())) * ratio, QImage::Format_ARGB32_Premultiplied);
            m_picture.setDevicePixelRatio(ratio);
            m_picture.fill(Qt::transparent);
            QPainter own(&m_picture);
            own.setFont(m_key.font);
            own.setPen(QColor::fromRgba(m_key.colour));
            own.drawText(QRect(margin, QSize(std::max(m_key.wrapWidth, m_size.width()), m_size.height())), flags(),
                         m_key.text);
        }
        painter.drawImage(QPointF(((topLeft - margin) * ratio).toPoint()) / ratio, m_picture);
    }

private:
    int flags() const { return Qt::TextDontClip | (m_key.wrapWidth > 0 ? Qt::TextWordWrap : Qt::TextSingleLine); }

    LabelKey m_key;
    QSize m_size;
    int m_ascent = 0;

    QImage m_picture;
};

/// The label lasts until the next call.
CachedLabel &labelFor(const QPainter &painter, const QString &text, int wrapWidth = 0)
{
    const LabelKey key{text, painter.font(), painter.pen().color().rgba(), wrapWidth};
    // It is never freed, since fonts must not be destroyed after the application.
    thread_local auto &cache = *new QCache<LabelKey, CachedLabel>(2000);
    if (CachedLabel *known = cache.object(key))
        return *known;
    cache.insert(key, new CachedLabel(key));
    return *cache.object(key);
}

} // namespace

QRectF textRect(const QPainter &painter, const QString &text, QPointF centre)
{
    const CachedLabel &label = labelFor(painter, text);
    QRectF rect(0, 0, label.size().width() + 2, label.ascent() + 1);
    rect.moveCenter(centre);
    return rect;
}

void drawCentredText(QPainter &painter, QPointF centre, const QString &text)
{
    CachedLabel &label = labelFor(painter, text);
    label.draw(painter, centre - QPointF(label.size().width(), label.size().height()) / 2);
}

QSizeF wrappedTextSize(const QPainter &painter, double width, const QString &text)
{
    return labelFor(painter, text, std::max(1, int(width))).size();
}

QRectF drawWrappedText(QPainter &painter, const QRectF &room, const QString &text, const QColor &backing)
{
    CachedLabel &label = labelFor(painter, text, std::max(1, int(room.width())));
    const QRect covered(room.topLeft().toPoint(), label.size());
    painter.fillRect(covered, backing);
    label.draw(painter, covered.topLeft());
    return covered;
}

} // namespace dryfire
