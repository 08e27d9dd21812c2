#include "core/connection/ReadBack.h"

#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"
#include "core/unreal/graph/Graph.h"
#include "core/unreal/values/StoredValues.h"
#include "core/unreal/values/ValuePaths.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

/// Python cannot see keys, so a curve is compared on each key, between the keys, and beyond both ends.
ExpectedValue expectedCurve(const Address &address, const CurveData &curve)
{
    std::set<float> times;
    for (const Curve &channel : std::span(curve.curve.channels).first(curve.usedChannels())) {
        for (std::size_t index = 0; index < channel.keys.size(); ++index) {
            const float time = channel.keys[index].time;
            const float step = index + 1 < channel.keys.size() ? channel.keys[index + 1].time - time : 1;
            times.insert({time, time + 0.3F * step, time + 0.7F * step});
        }
    }
    times.insert(times.empty() ? 0 : *times.begin() - 0.3F);
    std::vector<double> samples;
    for (const float time : times) {
        for (const Curve &channel : std::span(curve.curve.channels).first(curve.usedChannels()))
            samples.push_back(channel.evaluate(time));
    }
    return {address, describeAddress({address.package, address.part}), samples, {times.begin(), times.end()}};
}

ExpectedValue expectedPlain(const Address &address, const GameValue &value)
{
    ExpectedValue expected{address, describeAddress(address), {}};
    if (const auto *number = std::get_if<double>(&value))
        expected.value = std::vector{*number};
    else
        expected.value = std::get<std::string>(value);
    if (unreal::isAddressOfPin(address))
        expected.obstacle = "Python cannot see a number on a pin of a graph.";
    return expected;
}

/// A row of recoil data is an entry of some map in its data asset.
Address addressOfField(const LinkedGame &game, const Address &row, const Field &field)
{
    const unreal::LoadedPackage *package = game.packages().load(row.package);
    for (const auto &[name, map] : unreal::stepsFrom(package ? package->mainObject().members() : unreal::Member())) {
        const unreal::Member entry = unreal::takeStep(map, row.part);
        for (const std::string &member : game.profile().rowMembers.at(&field)) {
            if (unreal::takeStep(entry, member).isStored())
                return {row.package, {}, fmt::format("{}/{}/{}", name, row.part, member)};
        }
    }
    return {row.package, {}, row.part + '/' + game.profile().memberOf(field)};
}

void addExpected(std::vector<ExpectedValue> &values, const Agreement &made, const LinkedGame &game)
{
    const Address &address = made.address;
    const GameValues &after = made.after->values;
    if (address.isOfRow()) {
        for (const Field *field : gameFieldsOf(made.after->kind)) {
            const auto value = after.find(std::string(field->key));
            if (value != after.end() && !(made.before && holds(made.before->values, value->first, value->second))) {
                values.push_back(expectedPlain(addressOfField(game, address, *field), value->second));
                values.back().label = fmt::format("{} > {}", address.part, field->label);
            }
        }
    } else if (after.contains(numberKey) || after.contains(referenceKey)) {
        values.push_back(expectedPlain(address, after.begin()->second));
    } else if (address.property.empty()) {
        if (const GameFile *file = game.readCurve(game.folder()->fileOf(address.package)))
            values.push_back(expectedCurve(address, *file->curve));
    } else if (const auto stored = readStoredValue(game.packages(), address, unreal::StoredKind::Curve); stored.curve) {
        values.push_back(expectedCurve(address, *stored.curve));
    }
}

Confirmation compareNumbers(const ExpectedValue &expected, const std::vector<double> &ours,
                            const std::vector<JsonNode> &theirs)
{
    using enum Confirmation::State;
    if (theirs.size() != ours.size())
        return {expected.label, Different, "Unreal has another kind of value there."};
    // Unreal computes in 32-bit floats, and prints a table's cell with six decimals.
    double largest = 0;
    for (const double number : ours)
        largest = std::max(largest, std::abs(number));
    const double tolerance = 1e-6 + largest * (expected.times.empty() ? 1e-6 : 1e-4);
    for (std::size_t index = 0; index < ours.size(); ++index) {
        if (std::abs(theirs[index].number() - ours[index]) > tolerance)
            return {expected.label, Different,
                    fmt::format(
                        "Unreal has {:.7g} and not {:.7g}{}.", theirs[index].number(), ours[index],
                        expected.times.empty()
                            ? ""
                            : fmt::format(" at {:.4g}", expected.times[index * expected.times.size() / ours.size()]))};
    }
    return {expected.label, Confirmed,
            expected.times.empty() ? fmt::format("Unreal has {:.7g}.", theirs.front().number())
                                   : fmt::format("Unreal has the same values at {} times.", expected.times.size())};
}

Confirmation compareWithAnswer(const ExpectedValue &expected, const JsonNode &found)
{
    using enum Confirmation::State;
    if (found.has("absent"))
        return {expected.label, Different, "Unreal cannot load the asset."};
    if (!expected.obstacle.empty() || found.has("unreadable"))
        return {expected.label, NotCheckable,
                expected.obstacle.empty() ? found["unreadable"].text() : expected.obstacle};
    const auto *package = std::get_if<std::string>(&expected.value);
    if (found.has("package") != (package != nullptr))
        return {expected.label, Different, "Unreal has another kind of value there."};
    if (!package)
        return compareNumbers(expected, std::get<std::vector<double>>(expected.value), found["numbers"].items());
    const std::string theirs = found["package"].text();
    return {expected.label, equalIgnoringCase(theirs, *package) ? Confirmed : Different,
            fmt::format("Unreal has {}.", theirs.empty() ? "none" : theirs)};
}

} // namespace

std::vector<ExpectedValue> expectedValuesOf(const std::vector<Agreement> &agreements, const LinkedGame &game)
{
    // A restore of several applies has an agreement for each step back.
    std::map<Address, Agreement> changes;
    for (const Agreement &made : agreements)
        changes.try_emplace(made.address, made).first->second.after = made.after;
    std::vector<ExpectedValue> values;
    for (const auto &[address, made] : changes) {
        if (made.after && !made.after->values.empty())
            addExpected(values, made, game);
    }
    return values;
}

Result<std::vector<Confirmation>> readBack(const RunningEditor &editor, const std::vector<ExpectedValue> &values,
                                           const Patience &patience, const Progress &progress)
{
    Json wanted = Json::array();
    for (const ExpectedValue &value : values)
        wanted.push_back({{"package", value.address.package},
                          {"part", value.address.part},
                          {"path", unreal::stepsOf(value.address.property)},
                          {"times", value.times}});
    return readAnswer(editor.ask("read", {{"values", wanted}}, patience, progress), [&](const JsonNode &answer) {
        const std::vector<JsonNode> found = answer["values"].items();
        std::vector<Confirmation> confirmations;
        confirmations.reserve(values.size());
        for (const ExpectedValue &value : values)
            confirmations.push_back(compareWithAnswer(value, found.at(confirmations.size())));
        return confirmations;
    });
}

} // namespace dryfire
