#include "core/unreal/curves/CurveDigest.h"

#include "core/files/Files.h"

#include <QDataStream>
#include <QIODevice>

#include <limits>

namespace dryfire::unreal {

std::string digestOf(const CurveData &curve)
{
    // Saved projects hold this digest, so what goes into it must never change.
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    for (std::size_t index = 0; index < curve.usedChannels(); ++index) {
        const Curve &channel = curve.curve.channels[index];
        // Adding zero turns -0 into 0.
        stream << quint32(channel.keys.size()) << quint8(channel.before) << quint8(channel.after)
               << channel.defaultValue.value_or(std::numeric_limits<float>::max()) + 0.0F;
        for (const CurveKey &key : channel.keys) {
            stream << quint8(key.interpolation) << quint8(key.tangentMode) << quint8(key.weightMode);
            for (const float number :
                 {key.time, key.value, key.arriveTangent, key.arriveWeight, key.leaveTangent, key.leaveWeight})
                stream << number + 0.0F;
        }
    }
    constexpr std::size_t digestLength = 32;
    return fingerprintOf(bytes).substr(0, digestLength);
}

} // namespace dryfire::unreal
