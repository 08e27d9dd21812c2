#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace dryfire::unreal {

struct CppToken
{
    enum class Kind { Word, Number, Text, Symbol };

    Kind kind = Kind::Symbol;
    /// It points into the source, and lacks the quotes of a text.
    std::string_view text;
    int line = 1;

    bool is(std::string_view symbolOrWord) const { return kind != Kind::Text && text == symbolOrWord; }
    bool isWord() const { return kind == Kind::Word; }
    bool opens() const { return is("(") || is("[") || is("{"); }
    bool closes() const { return is(")") || is("]") || is("}"); }
};

using CppTokens = std::span<const CppToken>;

/// Leaves out comments, directives and whatever stands under #if 0. A #define of one number becomes a constexpr.
std::vector<CppToken> tokenizeCpp(std::string_view source);
/// The position after the bracket that closes the one at `opening`, or the end.
std::size_t afterGroup(CppTokens tokens, std::size_t opening);
/// Splits at the commas that lie in no bracket.
std::vector<CppTokens> splitAtCommas(CppTokens tokens);
/// What lies between the bracket at `opening` and the one that closes it.
CppTokens insideGroup(CppTokens tokens, std::size_t opening);

} // namespace dryfire::unreal
