#include "widgets/balance/LineStyles.h"

#include "core/model/Variants.h"
#include "widgets/common/Theme.h"

namespace dryfire {

QPen penOf(const Project &project, const Contender &contender)
{
    static constexpr std::array<QColor, 10> colours{{{0x5c, 0x9d, 0xf5},
                                                     {0xf0, 0x8a, 0x5c},
                                                     {0x6c, 0xcb, 0x6a},
                                                     {0xdd, 0x8c, 0xff},
                                                     {0xe8, 0xd2, 0x5a},
                                                     {0x4f, 0xd6, 0xc4},
                                                     {0xf0, 0x64, 0x8f},
                                                     {0xc9, 0xce, 0xd6},
                                                     {0xb0, 0x90, 0x68},
                                                     {0x9a, 0x94, 0xff}}};
    const auto *weapon = project.find<Weapon>(contender.weapon);
    const Weapon *root = weapon ? rootOf(project, *weapon) : nullptr;
    if (!root)
        return {theme::dimText, 1};
    // Assets are in the order in which they were added, so a new weapon does not recolour the others.
    std::size_t earlierRoots = 0;
    int earlierVariants = 0;
    for (const auto &asset : project.assets()) {
        const auto *other = asset->as<Weapon>();
        earlierRoots += other && !other->isVariant() && other->id < root->id ? 1 : 0;
        earlierVariants +=
            other && other->isVariant() && other->id < weapon->id && rootOf(project, *other) == root ? 1 : 0;
    }
    const Qt::PenStyle ofVariant =
        std::array{Qt::DashLine, Qt::DashDotLine, Qt::DashDotDotLine}[std::size_t(earlierVariants % 3)];
    const QColor colour = colours[earlierRoots % colours.size()];
    return {contender.tapping && weapon != root ? colour.lighter(125) : colour, 1.6,
            contender.tapping    ? Qt::DotLine
                : weapon != root ? ofVariant
                                 : Qt::SolidLine};
}

} // namespace dryfire
