#include "core/model/Address.h"

#include "core/model/Names.h"

#include <ranges>

namespace dryfire {

std::weak_ordering Address::operator<=>(const Address &other) const
{
    for (const auto member : {&Address::package, &Address::part, &Address::property}) {
        if (const std::weak_ordering order = compareIgnoringCase(this->*member, other.*member); std::is_neq(order))
            return order;
    }
    return std::weak_ordering::equivalent;
}

std::string withoutMemberSuffix(const std::string &name)
{
    constexpr std::size_t guidLength = 32;
    const std::size_t guid = name.rfind('_');
    return guid != std::string::npos && guid > 0 && name.size() - guid == guidLength + 1
        ? name.substr(0, name.rfind('_', guid - 1))
        : name;
}

std::string describeAddress(const Address &address)
{
    std::string text = assetNameOf(address.package);
    if (!address.part.empty())
        // Of the path to a node, only its graph means something to a designer.
        text += " > " + address.part.substr(0, address.part.find(':'));
    for (const auto name : std::views::split(address.property, '/'))
        text += " > " + withoutMemberSuffix(std::string(name.begin(), name.end()));
    return text;
}

} // namespace dryfire
