#include "core/unreal/source/CppExpression.h"

#include "core/model/Limits.h"

#include <QByteArray>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace dryfire::unreal {

namespace {

std::optional<double> numberOfLiteral(std::string_view text)
{
    QByteArray digits = QByteArray(text.data(), qsizetype(text.size())).toLower().replace('\'', "");
    bool isNumber = false;
    if (digits.startsWith("0x")) {
        const auto number = double(digits.toULongLong(&isNumber, 16));
        return isNumber ? std::optional(number) : std::nullopt;
    }
    while (digits.endsWith('f') || digits.endsWith('u') || digits.endsWith('l'))
        digits.chop(1);
    const double number = digits.toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

CppValue scaled(CppValue value, const Scaling &scaling)
{
    if (value.constant)
        value.constant = scaling.isReciprocal ? scaling.factor / *value.constant : scaling.factor * *value.constant;
    for (CppValue::Term &term : value.terms)
        term.scaling = term.scaling.then(scaling);
    return value;
}

CppValue joined(CppValue first, const CppValue &second)
{
    first.constant.reset();
    first.terms.insert(first.terms.end(), second.terms.begin(), second.terms.end());
    return first;
}

class Evaluator
{
public:
    Evaluator(CppTokens tokens, const CppContext &context, int depth)
        : m_tokens(tokens)
        , m_context(context)
        , m_depth(depth)
    {
    }

    CppValue run()
    {
        if (m_depth > limits::nesting)
            return {};
        CppValue value = sum();
        while (m_at < m_tokens.size()) {
            // The branches of a choice both count, and the sides of a comparison are only read.
            if (m_tokens[m_at].is("?"))
                read(std::exchange(value, {}));
            const bool isChoice = accept("?") || accept(":");
            if (!isChoice && m_tokens[m_at].kind == CppToken::Kind::Symbol && !m_tokens[m_at].opens())
                ++m_at;
            value = joined(value, sum());
            if (!isChoice)
                read(std::exchange(value, {}));
        }
        return value;
    }

private:
    bool accept(std::string_view symbol)
    {
        const bool isThere = m_at < m_tokens.size() && m_tokens[m_at].is(symbol);
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    void read(const CppValue &value, const FlowEnd &into = {}) const
    {
        for (const CppValue::Term &term : value.terms)
            m_context.note({term.variable, into, term.scaling});
    }

    CppValue inner(CppTokens tokens) const { return Evaluator(tokens, m_context, m_depth + 1).run(); }

    CppTokens takeGroup()
    {
        const CppTokens inside = insideGroup(m_tokens, m_at);
        m_at = afterGroup(m_tokens, m_at);
        return inside;
    }

    CppValue sum()
    {
        CppValue value = product();
        for (bool isMinus = false; accept("+") || (isMinus = accept("-")); isMinus = false) {
            const CppValue next = scaled(product(), {isMinus ? -1.0 : 1.0});
            value = value.constant && next.constant ? CppValue{*value.constant + *next.constant} : joined(value, next);
        }
        return value;
    }

    CppValue product()
    {
        const std::size_t begin = m_at;
        CppValue value = signedOperand();
        for (bool divides = false; accept("*") || (divides = accept("/")); divides = false) {
            CppValue next = signedOperand();
            if (divides)
                next = next.constant == 0.0 ? CppValue() : scaled(next, {1, true});
            if (next.constant)
                value = scaled(value, {*next.constant});
            else if (value.constant)
                value = scaled(next, {*value.constant});
            else
                value = scaled(joined(value, next), {1, false, false});
            if (divides && value.constant && areWholeLiterals(begin))
                value.constant = std::trunc(*value.constant + std::copysign(1e-9, *value.constant));
        }
        return value;
    }

    /// C++ divides whole numbers without a fraction.
    bool areWholeLiterals(std::size_t begin) const
    {
        return std::ranges::none_of(m_tokens.subspan(begin, m_at - begin), [](const CppToken &token) {
            return token.isWord()
                || (token.kind == CppToken::Kind::Number
                    && token.text.find_first_of(".eEfF") != std::string_view::npos);
        });
    }

    CppValue signedOperand()
    {
        double sign = 1;
        for (bool isMinus = false; accept("+") || (isMinus = accept("-")); isMinus = false)
            sign = isMinus ? -sign : sign;
        return scaled(operand(), {sign});
    }

    CppValue operand()
    {
        if (m_at == m_tokens.size())
            return {};
        const CppToken &token = m_tokens[m_at];
        if (token.opens()) {
            const CppTokens inside = takeGroup();
            const bool isCast = inside.size() == 1 && isNumberType(inside[0].text) && m_at < m_tokens.size();
            return isCast ? afterCast() : inner(inside);
        }
        if (token.isWord())
            return chain();
        if (token.kind == CppToken::Kind::Symbol)
            return {};
        ++m_at;
        return {token.kind == CppToken::Kind::Number ? numberOfLiteral(token.text) : std::nullopt};
    }

    CppValue afterCast() { return ++m_depth > limits::nesting ? CppValue() : signedOperand(); }

    static bool isNumberType(std::string_view word)
    {
        return word == "float" || word == "double" || word == "int" || word == "int32";
    }

    void skipTemplateArguments()
    {
        std::size_t end = m_at + 1;
        while (end < m_tokens.size() && (m_tokens[end].isWord() || m_tokens[end].is("::") || m_tokens[end].is("*")))
            ++end;
        if (end + 1 < m_tokens.size() && m_tokens[m_at].is("<") && m_tokens[end].is(">") && m_tokens[end + 1].is("("))
            m_at = end + 1;
    }

    /// A name, and all the members and calls that follow it.
    CppValue chain()
    {
        CppValue value;
        for (bool isMember = false; m_at < m_tokens.size() && m_tokens[m_at].isWord();) {
            const std::string_view name = m_tokens[m_at++].text;
            if (accept("::") || (name == "this" && accept("->")))
                continue;
            read(value);
            skipTemplateArguments();
            if (m_at < m_tokens.size() && m_tokens[m_at].is("("))
                value = call(name, splitAtCommas(takeGroup()));
            else if (name == "true" || name == "false")
                value = {name == "true" ? 1 : 0};
            else if (const std::optional<double> constant = isMember ? std::nullopt : m_context.constantOf(name))
                value = {constant};
            else
                value = {{}, {{{std::string(name), isMember ? std::string() : m_context.scopeOf(name)}}}};
            while (m_at < m_tokens.size() && m_tokens[m_at].is("["))
                read(inner(takeGroup()));
            isMember = accept(".") || accept("->");
            if (!isMember)
                break;
        }
        return value;
    }

    CppValue call(std::string_view function, const std::vector<CppTokens> &arguments) const
    {
        std::vector<CppValue> values;
        std::ranges::transform(arguments, std::back_inserter(values),
                               [&](CppTokens argument) { return inner(argument); });
        if (values.size() == 1 && (isNumberType(function) || function == "static_cast"))
            return values[0];
        if (values.size() == 1 && function == "DegreesToRadians")
            return scaled(values[0], {std::numbers::pi / 180});
        if (values.size() == 2 && function.ends_with("RandRange"))
            return joined(scaled(values[0], {.bound = Scaling::Bound::Low}),
                          scaled(values[1], {.bound = Scaling::Bound::High}));
        CppValue result;
        const bool passesOn = function == "Max" || function == "Min" || function == "Clamp";
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (passesOn)
                result = joined(result, values[index]);
            else
                read(values[index], {std::string(function) + ".#" + std::to_string(index)});
        }
        return passesOn ? result : CppValue{{}, {{{std::string(function) + "()"}}}};
    }

    CppTokens m_tokens;
    const CppContext &m_context;
    int m_depth;
    std::size_t m_at = 0;
};

} // namespace

CppValue evaluateCpp(CppTokens expression, const CppContext &context)
{
    return Evaluator(expression, context, 0).run();
}

} // namespace dryfire::unreal
