#pragma once

#include "core/model/Project.h"
#include "core/sync/merge/Merge.h"

#include <QByteArray>
#include <QString>

#include <functional>
#include <set>

namespace dryfire {

/// Why an edit stays in the project.
enum class Locality {
    /// The game would not use it. It is written only when the designer names it, or when something needs it.
    OnRequest,
    /// The game has no place for such an asset.
    ProjectOnly,
    /// The designer has to make this change in Unreal.
    ByHand,
    /// An asset of the game has been edited in a way that the game cannot follow.
    Unreachable
};

struct LocalEdit
{
    Locality locality = Locality::Unreachable;
    /// Says in whole sentences why, and what to do.
    std::string reason;
    /// It is not listed, since the asset that uses it is.
    bool isImplied = false;
};

enum class Access {
    ReadWrite,
    ReadOnly,
    /// It has no address and keeps no ancestor. Its other side is what an import once found.
    None
};

/// A change to one ancestor, with whatever else the project has to note along with it.
struct Agreement
{
    Origin origin;
    Address address;
    std::optional<Ancestor> before;
    std::optional<Ancestor> after;
    /// The value changes in the game because a parent Blueprint's does, so the project's goes along.
    bool isInherited = false;
    std::function<void(Project &)> followUp = {};
};

/// Brings a project up to date. It suits any earlier or later state of that project too.
void recordAgreements(Project &project, const std::vector<Agreement> &agreements);

/// The bytes of one of the game's files, as an apply changes them.
struct FileEdit
{
    /// There are none for a file that does not exist yet.
    std::optional<QByteArray> bytes;
    /// Each sentence names something that the designer has to do or check in Unreal.
    std::vector<std::string> notes = {};
};

/// Ties something in the project to an address in the game, and holds a snapshot of both sides. The merge, the status
/// and the apply see only this class, whether it stands for a curve, a row, a number or a reference.
class Binding
{
public:
    Binding() = default;
    virtual ~Binding() = default;
    Q_DISABLE_COPY_MOVE(Binding)

    AssetName asset;
    /// It is None when only the game has the asset.
    AssetId id = AssetId::None;
    /// These other assets have a setting at the same address.
    std::vector<AssetName> sharers;
    Origin origin;
    Address address;
    /// It is empty when the address leads nowhere in the game.
    QString file;
    Access access = Access::ReadWrite;

    std::optional<GameValues> ours;
    std::optional<GameValues> theirs;
    std::optional<Ancestor> ancestor;
    Merge merge;

    /// The project's curves that its values refer to, by their keys.
    std::map<std::string, AssetId> curves;
    /// A value that is written into any of these Blueprints would reach this address. The nearest parent is first.
    std::vector<std::string> inheritsFrom;
    /// Says in whole sentences why it cannot be applied, and what to do.
    std::string obstacle;
    /// The game would not play it as the project does, so the curves that it plays must stay out too.
    bool isUnplayable = false;
    std::optional<LocalEdit> local;
    /// The gameplay tag that the game must know before this is written, if any.
    std::string newTag;

    /// Merges the sides. Call it once they are filled in.
    void decide() { merge = mergeOf(ours, theirs, ancestor); }
    /// The state that a designer is told of.
    ChangeState state() const;
    /// Whether it is a curve that has a file of its own.
    bool isCurveFile() const { return asset.kind == AssetKind::Curve && address.property.empty(); }
    bool isRemoval() const { return !ours && merge.state == ChangeState::Ours; }
    bool isAmong(const std::set<AssetName> &assets) const;
    /// What the game holds after an apply: our changes, and its own in the other keys.
    GameValues valuesToWrite() const;

    /// Gives the project the game's values under these keys, or the whole asset if the project lacks it.
    virtual void take(Project &project, const ValueKeys &keys) const = 0;
    /// Takes back whatever makes it unplayable.
    virtual void makePlayable(Project &) const {}
    /// Removes from the project what the game does not have.
    virtual void drop(Project &project) const;
    /// Makes our changes in the file. This throws FileException.
    virtual void write(FileEdit &edit) const;
    /// Says in a whole sentence how the sides differ in the keys of that state, which is Ours, Theirs or Both.
    virtual std::string describe(ChangeState side) const = 0;
    /// What the project notes when it comes to agree with the game. `written` is the new file, if an apply made one.
    virtual std::function<void(Project &)> followUp(const QByteArray *written) const;

protected:
    const ValueKeys &keysOf(ChangeState side) const;
};

using Bindings = std::vector<std::unique_ptr<Binding>>;

} // namespace dryfire
