#pragma once

#include "core/model/RecoilAssets.h"
#include "core/unreal/objects/PackageStore.h"

// Finds the numbers and the curves that lie inside Blueprints, data assets and tables.

namespace dryfire::unreal {

/// What the game has at one address.
struct StoredValue
{
    /// None of these three is set where the address leads to an object that stores no such value.
    std::optional<double> number = {};
    std::optional<CurveData> curve = {};
    /// It is the package that is referred to, and empty for none.
    std::optional<std::string> reference = {};
    /// The curve is a row that has no tangents.
    bool isSimpleCurve = false;
    /// It is Stored, Inherited, FoundInCpp or Graph.
    ValueSource source = ValueSource::Stored;
    /// The file of C++ that the number comes from, if it does.
    QString sourceFile = {};
    /// The C++ sets it to something that is not constant.
    bool isComputed = false;
    /// Unless this is empty, it says in whole sentences why no asset can hold another value.
    std::string whyReadOnly = {};
    /// A value that is written into any of these Blueprints would reach this address. The nearest parent is first.
    std::vector<std::string> inheritsFrom = {};
    /// These two are the ones that an apply would write, after any redirector.
    QString file = {};
    std::string package = {};
    /// Unless this is empty, it says why the object itself could not be found or read.
    std::string problem = {};
};

enum class StoredKind { Number, Curve, Reference };

StoredValue readStoredValue(PackageStore &store, const Address &address, StoredKind kind);

struct ListedNumber
{
    Address address;
    double value = 0;
    ValueSource source = ValueSource::Stored;
    bool isSwitch = false;
};

struct ListedCurve
{
    Address address;
    /// The name that a designer sees, such as CT_Damage.Rifle.
    std::string name;
};

/// Whether the package is a Blueprint, a table or a data asset, and not art or sound.
bool mayHoldSettings(const Package &package);
// These two throw FileException.
/// Inherited numbers are included, and so are those of components and those that Unreal omits for being defaults.
std::vector<ListedNumber> listNumbers(const LoadedPackage &package);
/// Only the curves that have keys in this very package are included.
std::vector<ListedCurve> listCurves(const LoadedPackage &package);

/// A curve's class follows from the name under which its channels are stored.
CurveClass curveClassFor(const std::string &property);

} // namespace dryfire::unreal
