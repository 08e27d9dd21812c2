#pragma once

#include "core/discovery/GameFile.h"
#include "core/sync/merge/Binding.h"

namespace dryfire {

/// A curve that has a file of its own.
class CurveBinding final : public Binding
{
public:
    /// `inGame` is null where the file does not hold a curve.
    CurveBinding(const Project &project, const CurveAsset &curve, const Origin &from, const Address &at,
                 const QString &path, const GameFile *inGame);

    /// A new curve takes its version numbers from the first of these curve files of the game that it can.
    std::vector<QByteArray> siblings;

    void take(Project &project, const ValueKeys &keys) const override;
    void write(FileEdit &edit) const override;
    std::string describe(ChangeState side) const override;
    std::function<void(Project &)> followUp(const QByteArray *written) const override;

private:
    CurveData m_ours;
    std::optional<CurveData> m_theirs;
};

} // namespace dryfire
