#pragma once

#include "core/model/Asset.h"
#include "core/model/Colour.h"
#include "core/model/Error.h"
#include "core/model/UnitGroup.h"

#include <array>
#include <functional>
#include <string_view>
#include <variant>
#include <vector>

namespace dryfire {

class Project;

/// A position, a size or a rotation.
using Triple = std::array<double, 3>;

enum class TripleParts { Axes, Angles };

enum class FieldType {
    Switch, ///< bool
    Integer, ///< int
    Number, ///< double
    Choice, ///< int, an index into the choices
    Numbers, ///< Triple
    Reference, ///< AssetId
    Text, ///< std::string
    File, ///< std::string: absolute in memory, relative to the project in its file
    Colour, ///< Colour
    Groups, ///< UnitGroups
    List, ///< std::vector<double>
    References, ///< std::vector<AssetId>
};

using FieldValue = std::variant<bool, int, double, Triple, AssetId, std::string, Colour, UnitGroups,
                                std::vector<double>, std::vector<AssetId>>;

struct Choice
{
    std::string_view key;
    std::string_view label;
};

/// One setting, described once for the file, validation, the inspector, `--set`, exports and the manual.
struct Field
{
    /// Its name in the project file and after `--set`.
    std::string_view key;
    std::string_view label;
    std::string_view group;
    std::string_view unit = {};
    double minimum = -1e9;
    double maximum = 1e9;
    /// What one pixel of dragging adds.
    double step = 0.01;
    /// A game's data asset has it in the asset's row, under a name that a profile gives.
    bool isInRow = false;
    std::vector<Choice> choices = {};
    /// A game may keep this choice of two as a switch, which is on for the first of them.
    bool isChoiceBySwitch = false;
    /// What a reference or a group points at.
    AssetKind target = AssetKind::Curve;
    /// The curve that is referred to may be a CurveFloat as well as a CurveVector.
    bool takesAnyCurve = false;
    /// No number of the list is below the one before it.
    bool isRising = false;
    /// The text is the name of a collision channel, so the inspector offers those of the level.
    bool namesChannel = false;
    /// The file is only where the asset once came from, and is not read again unless it is named.
    bool isSourceOnly = false;
    /// Such a field is left out of the data that a game gets.
    bool isEditorOnly = false;
    /// When set, the inspector shows the field only where this holds.
    std::function<bool(const Asset &)> appliesTo = {};
    /// When this gives a sentence, another asset's setting counts instead, and the inspector says so.
    std::function<std::string(const Project &, const Asset &)> whyUnused = {};
    /// What this gives is shown under the field, such as what its value comes to in degrees.
    std::function<std::string(const Project &, const Asset &)> remark = {};
    std::string_view help;

    // The remaining members are filled in by bindField().
    FieldType type = FieldType::Number;
    TripleParts parts = TripleParts::Axes;
    std::function<FieldValue(const Asset &)> get = {};
    std::function<void(Asset &, const FieldValue &)> set = {};

    bool isShownFor(const Asset &asset) const { return !appliesTo || appliesTo(asset); }
    bool linksToSwitch() const { return type == FieldType::Switch || isChoiceBySwitch; }
    bool refersToCurve() const { return type == FieldType::Reference && target == AssetKind::Curve; }

    /// Fails for a number that is not finite or is out of range. The error's place is the key.
    Result<> validate(const FieldValue &value) const;
    /// What the field takes, such as "a number from 1 to 6000 (rounds/min)".
    std::string describeValues() const;
};

} // namespace dryfire
