#pragma once

#include "core/discovery/weapons/NumberUses.h"
#include "core/formats/profile/Profile.h"
#include "core/unreal/values/StoredValues.h"

namespace dryfire {

/// A number that an asset has, with the words that might tell what it is.
struct Leaf
{
    /// The last two are literals in a graph.
    enum class Kind { Default, Assignment, Argument };

    unreal::ListedNumber number;
    Kind kind = Kind::Default;
    /// The name under which code knows it.
    std::string variable;
    /// It is empty where the whole path consists of plain words such as Value.
    QString name;
    /// The words of its whole path, or of the events that reach it.
    QString context;
    /// The Blueprint or the Blueprint struct that declares it. It is empty for a member of C++.
    std::string declaredIn = {};
    /// No code of the game's could be reading it without our seeing that.
    bool isOnlyReadInGraphs = false;
    /// An asset stores another value, which the C++ overwrites. One of the two is a mistake.
    bool isContested = false;
    /// The rest is for literals only.
    std::set<std::string> events = {};
    std::vector<unreal::Flow> flows = {};
    /// It is the time of a timer or a delay that lets the next shot go.
    bool pacesFiring = false;
};

/// A switch, an enum or a tag that says whether a weapon is automatic.
struct TriggerSign
{
    std::string variable;
    /// It is absent for a mode that is neither, such as a burst.
    std::optional<FireMode> mode;
    /// Only a switch has these two, and can be linked.
    std::optional<Leaf> leaf = {};
    Conversion conversion = {};
};

struct Reference
{
    Address target;
    /// The property that holds it. Its package is empty for a reference in a graph or in C++.
    Address holder = {};
    QString context = {};
    /// Only a hard reference tells this.
    std::string targetClass = {};
    std::set<std::string> events = {};
    /// The game makes or keeps an object of that class, and does not just ask about one.
    bool isInstantiation = true;
};

/// A Blueprint, a component, a row or a data asset.
struct Holder
{
    enum class Role { Other, Pawn, Flying, Unrelated };

    Definition definition;
    QString file;
    QString name;
    /// The words of the names of its classes, or of its table and that one's struct.
    QString classes;
    /// It is the farthest class of the game's own that it derives from, or its table.
    std::string family = {};
    Role role = Role::Other;
    /// The Blueprints whose graphs it runs, nearest first.
    std::vector<std::string> blueprints = {};
    /// Those, and its C++ classes.
    std::set<std::string> scopes = {};
    std::vector<Leaf> leaves = {};
    std::vector<Reference> references = {};
    std::vector<TriggerSign> triggers = {};
    /// The members that its C++ gives a value to at the start of play.
    std::set<std::string> setAtStart = {};
    /// Values in lower case that may be the name of a row.
    std::set<std::string> keys = {};

    Address address() const { return definition.address(); }
    bool isPart() const { return definition.kind != Definition::Kind::Row && !definition.part.empty(); }
};

struct GraphOutline
{
    std::vector<Leaf> literals;
    std::vector<Reference> references;
    /// The events and functions that it has in place of its parent's.
    std::set<std::string> replaced;
    /// The members of other objects that it gives a value to.
    std::set<std::string> assigned = {};
    /// Its own variables that it gives a value to at the start of play.
    std::set<std::string> setAtStart = {};
    /// Whether it has logic, and all of that could be read.
    bool isKnown = false;
};

/// All that the search for weapons needs of a game. It holds on to none of the game's files.
struct GameOutline
{
    std::map<Address, Holder> holders;
    std::map<Address, GraphOutline> graphs;
    NumberUses uses;
    bool hasUnreadGraphs = false;

    /// Passes over a package that has nothing to do with shooting. This throws FileException.
    void add(const Profile &profile, const unreal::Object &asset);
    const Holder *find(const Address &address) const;
};

/// The name of the first component whose C++ class, or a parent of that, has this in its name. It may be empty.
std::string partOfClass(const unreal::Object &blueprint, std::string_view className);
/// The words of the names of all the classes that an object derives from.
QString classWordsOf(const unreal::Object &object);

} // namespace dryfire
