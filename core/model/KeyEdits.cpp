#include "core/model/KeyEdits.h"

#include "core/model/Limits.h"
#include "core/model/Rounding.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace dryfire {
namespace {

/// Keys closer than this are at the same time.
constexpr double sameTime = 1e-5;

float keyNumber(double number)
{
    return float(std::clamp(number, -limits::keyMagnitude, limits::keyMagnitude));
}

void scaleHandle(float &slope, float &weight, CurvePoint scale)
{
    weight = keyNumber(weight * std::hypot(scale.time, scale.value * slope) / std::hypot(1.0, slope));
    slope = keyNumber(slope * scale.value / scale.time);
}

void transformKey(CurveKey &key, const KeyTransform &transform)
{
    const auto &[offset, scale, pivot, snap] = transform;
    key.time = keyNumber(snapped(pivot.time + (key.time - pivot.time) * scale.time + offset.time, snap.time));
    key.value = keyNumber(snapped(pivot.value + (key.value - pivot.value) * scale.value + offset.value, snap.value));
    scaleHandle(key.arriveTangent, key.arriveWeight, scale);
    scaleHandle(key.leaveTangent, key.leaveWeight, scale);
}

/// Merges two sorted lists and returns the positions of the added keys.
std::vector<std::size_t> mergeKeys(Curve &curve, const std::vector<CurveKey> &added)
{
    std::vector<CurveKey> merged;
    std::vector<std::size_t> positions;
    auto old = curve.keys.begin();
    for (const CurveKey &key : added) {
        for (; old != curve.keys.end() && old->time <= key.time + sameTime; ++old) {
            if (old->time < key.time - sameTime)
                merged.push_back(*old);
        }
        positions.push_back(merged.size());
        merged.push_back(key);
    }
    merged.insert(merged.end(), old, curve.keys.end());
    curve.keys = std::move(merged);
    return positions;
}

void eraseKeys(VectorCurve &curve, const KeySet &keys)
{
    for (const auto &key : std::views::reverse(keys)) {
        std::vector<CurveKey> &channel = curve.channels[key.channel].keys;
        channel.erase(channel.begin() + std::ptrdiff_t(key.index));
    }
}

void updateChannelsOf(VectorCurve &curve, const KeySet &keys)
{
    for (std::size_t channel = 0; channel < channelCount; ++channel) {
        if (const auto first = keys.lower_bound({channel, 0}); first != keys.end() && first->channel == channel)
            updateAutoTangents(curve.channels[channel]);
    }
}

} // namespace

const CurveKey &keyAt(const VectorCurve &curve, KeyRef key)
{
    return curve.channels[key.channel].keys[key.index];
}

KeyLists copyKeys(const VectorCurve &curve, const KeySet &keys)
{
    KeyLists copies;
    for (const KeyRef key : keys)
        copies[key.channel].push_back(keyAt(curve, key));
    return copies;
}

void updateAutoTangents(Curve &curve)
{
    std::vector<CurveKey> &keys = curve.keys;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        CurveKey &key = keys[i];
        const bool isAuto = key.tangentMode == TangentMode::Auto;
        if (i == 0 || i + 1 == keys.size()) {
            if (isAuto)
                (i == 0 ? key.leaveTangent : key.arriveTangent) = 0;
            continue;
        }
        const CurveKey &previous = keys[i - 1];
        const CurveKey &next = keys[i + 1];
        if (isAuto && key.interpolation == Interpolation::Cubic) {
            const double span = std::max(1e-4, double(next.time) - previous.time);
            key.arriveTangent = key.leaveTangent = keyNumber((double(next.value) - previous.value) / span);
        } else if (key.interpolation == Interpolation::Constant || previous.interpolation == Interpolation::Constant) {
            key.leaveTangent = 0;
            if (previous.interpolation != Interpolation::Cubic)
                key.arriveTangent = 0;
        }
    }
}

void changeKeys(VectorCurve &curve, const KeySet &keys, const std::function<void(CurveKey &, KeyRef)> &change)
{
    for (const KeyRef key : keys)
        change(curve.channels[key.channel].keys[key.index], key);
    updateChannelsOf(curve, keys);
}

KeySet insertKeys(VectorCurve &curve, const KeyLists &keys)
{
    KeySet inserted;
    for (std::size_t channel = 0; channel < channelCount; ++channel) {
        std::vector<CurveKey> sorted = keys[channel];
        std::ranges::stable_sort(sorted, {}, &CurveKey::time);
        for (const std::size_t index : mergeKeys(curve.channels[channel], sorted))
            inserted.insert({channel, index});
    }
    updateChannelsOf(curve, inserted);
    return inserted;
}

KeyRef addKey(VectorCurve &curve, std::size_t channel, CurvePoint at)
{
    CurveKey key{keyNumber(at.time), keyNumber(at.value)};
    if (const std::vector<CurveKey> &keys = curve.channels[channel].keys; !keys.empty()) {
        const auto next = std::ranges::upper_bound(keys, key.time, {}, &CurveKey::time);
        key.interpolation = (next == keys.begin() ? next : next - 1)->interpolation;
    }
    KeyLists lists;
    lists[channel] = {key};
    return *insertKeys(curve, lists).begin();
}

void deleteKeys(VectorCurve &curve, const KeySet &keys)
{
    eraseKeys(curve, keys);
    updateChannelsOf(curve, keys);
}

KeySet transformKeys(VectorCurve &curve, const KeySet &keys, const KeyTransform &transform)
{
    const KeyLists original = copyKeys(curve, keys);
    KeyLists moved;
    bool isTimeChanged = false;
    for (std::size_t channel = 0; channel < channelCount; ++channel) {
        for (std::size_t i = 0; i < original[channel].size(); ++i) {
            CurveKey key = original[channel][i];
            transformKey(key, transform);
            isTimeChanged = isTimeChanged || key.time != original[channel][i].time;
            // Snapping can pile keys up. Two that already shared a time are a jump, and stay.
            if (i > 0 && key.time == moved[channel].back().time
                && original[channel][i - 1].time != original[channel][i].time)
                moved[channel].pop_back();
            moved[channel].push_back(key);
        }
    }
    if (moved == original)
        return keys;
    if (!isTimeChanged) {
        changeKeys(curve, keys, [&](CurveKey &key, KeyRef) { transformKey(key, transform); });
        return keys;
    }
    eraseKeys(curve, keys);
    return insertKeys(curve, moved);
}

VectorCurve scaledValues(VectorCurve curve, const std::array<double, channelCount> &factors)
{
    for (std::size_t index = 0; index < channelCount; ++index) {
        Curve &channel = curve.channels[index];
        for (CurveKey &key : channel.keys)
            transformKey(key, {.scale = {1, factors[index]}});
        if (channel.defaultValue)
            *channel.defaultValue *= float(factors[index]);
    }
    return curve;
}

KeyBounds boundsOf(const VectorCurve &curve, const KeySet &keys)
{
    const CurveKey &first = keyAt(curve, *keys.begin());
    KeyBounds bounds{{first.time, first.value}, {first.time, first.value}};
    for (const KeyRef ref : keys) {
        const CurveKey &key = keyAt(curve, ref);
        bounds.minimum = {std::min<double>(bounds.minimum.time, key.time),
                          std::min<double>(bounds.minimum.value, key.value)};
        bounds.maximum = {std::max<double>(bounds.maximum.time, key.time),
                          std::max<double>(bounds.maximum.value, key.value)};
    }
    return bounds;
}

} // namespace dryfire
