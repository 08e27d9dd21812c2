#pragma once

#include "core/sync/bindings/NewCurves.h"
#include "core/sync/bindings/ReferredCurves.h"
#include "core/sync/merge/Binding.h"

namespace dryfire {

/// A weapon's or an aim punch's row in a data asset.
class RowBinding final : public Binding
{
public:
    struct Place
    {
        Origin origin;
        Address address;
        QString file;
        /// It is null where the game does not have the row.
        const DataRow *row = nullptr;
        /// It must outlive the binding.
        const Profile *profile = &shippedProfile();
    };

    RowBinding(const Project &project, const Asset &row, const Place &place, const CurvePaths &pathOf);
    /// Binds a row that the project does not have.
    RowBinding(const Project &project, AssetKind kind, const Place &place);

    ReferredCurves referred;

    void take(Project &project, const ValueKeys &keys) const override;
    void makePlayable(Project &project) const override;
    void write(FileEdit &edit) const override;
    std::string describe(ChangeState side) const override;
    std::function<void(Project &)> followUp(const QByteArray *written) const override;

private:
    AssetId addTo(Project &project) const;

    std::map<std::string, CurveClass> m_curveClasses;
    const Profile &m_profile;
};

} // namespace dryfire
