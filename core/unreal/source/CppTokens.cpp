#include "core/unreal/source/CppTokens.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace dryfire::unreal {

namespace {

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isWordLetter(char c)
{
    return std::isalnum(static_cast<unsigned char>(c)) || c == '_' || static_cast<unsigned char>(c) > 127;
}

class Tokenizer
{
public:
    explicit Tokenizer(std::string_view source)
        : m_rest(source)
    {
    }

    std::vector<CppToken> run()
    {
        while (!m_rest.empty()) {
            const char first = m_rest.front();
            if (std::isspace(static_cast<unsigned char>(first)))
                take(1);
            else if (m_rest.starts_with("//"))
                takeLine();
            else if (m_rest.starts_with("/*"))
                takeThrough("*/", 2);
            else if (first == '#')
                readDirective();
            else if (m_rest.starts_with("R\"("))
                takeThrough(")\"", 3);
            else if (first == '"' || first == '\'')
                readText();
            else if (isDigit(first) || (first == '.' && m_rest.size() > 1 && isDigit(m_rest[1])))
                readNumber();
            else if (isWordLetter(first))
                add(CppToken::Kind::Word,
                    take(std::size_t(std::ranges::find_if_not(m_rest, isWordLetter) - m_rest.begin())));
            else
                readSymbol();
        }
        return std::move(m_tokens);
    }

private:
    std::string_view take(std::size_t count)
    {
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        m_line += int(std::ranges::count(taken, '\n'));
        return taken;
    }

    void takeThrough(std::string_view end, std::size_t from)
    {
        const std::size_t at = m_rest.find(end, from);
        take(at == std::string_view::npos ? at : at + end.size());
    }

    /// A backslash at its end carries a line on.
    std::string_view takeLine()
    {
        std::size_t end = m_rest.find('\n');
        while (end != std::string_view::npos
               && (m_rest.substr(0, end).ends_with('\\') || m_rest.substr(0, end).ends_with("\\\r")))
            end = m_rest.find('\n', end + 1);
        return take(end);
    }

    void add(CppToken::Kind kind, std::string_view text)
    {
        if (m_skippedDepth == 0)
            m_tokens.push_back({kind, text, m_line});
    }

    void readDirective()
    {
        std::string_view line = takeLine().substr(1);
        const std::vector<CppToken> words = Tokenizer(line.substr(0, line.find('#'))).run();
        if (words.empty())
            return;
        if (words[0].text.starts_with("if"))
            m_skippedDepth += int(m_skippedDepth > 0 || (words.size() == 2 && words[0].is("if") && words[1].is("0")));
        else if (m_skippedDepth > 0
                 && (words[0].is("endif") || (m_skippedDepth == 1 && words[0].text.starts_with("el"))))
            --m_skippedDepth;
        if (words.size() != 3 || !words[0].is("define") || words[2].kind != CppToken::Kind::Number)
            return;
        for (const std::string_view word : {std::string_view("constexpr"), std::string_view("auto"), words[1].text})
            add(CppToken::Kind::Word, word);
        add(CppToken::Kind::Symbol, "=");
        add(CppToken::Kind::Number, words[2].text);
        add(CppToken::Kind::Symbol, ";");
    }

    void readText()
    {
        std::size_t end = 1;
        while (end < m_rest.size() && m_rest[end] != m_rest.front() && m_rest[end] != '\n')
            end += m_rest[end] == '\\' ? 2 : 1;
        add(CppToken::Kind::Text, take(end + 1).substr(1, end - 1));
    }

    void readNumber()
    {
        std::size_t end = 1;
        const auto isExponentSign = [&] {
            return (m_rest[end] == '-' || m_rest[end] == '+')
                && std::tolower(static_cast<unsigned char>(m_rest[end - 1])) == 'e';
        };
        while (end < m_rest.size()
               && (isWordLetter(m_rest[end]) || m_rest[end] == '.' || m_rest[end] == '\'' || isExponentSign()))
            ++end;
        add(CppToken::Kind::Number, take(end));
    }

    void readSymbol()
    {
        constexpr std::array pairs{
            "::", "->", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "|=", "&=", "&&", "||", "++", "--"};
        add(CppToken::Kind::Symbol,
            take(std::ranges::any_of(pairs, [&](const char *pair) { return m_rest.starts_with(pair); }) ? 2 : 1));
    }

    std::string_view m_rest;
    int m_line = 1;
    /// It counts the conditionals that are open since an #if 0.
    int m_skippedDepth = 0;
    std::vector<CppToken> m_tokens;
};

} // namespace

std::vector<CppToken> tokenizeCpp(std::string_view source)
{
    return Tokenizer(source).run();
}

std::size_t afterGroup(CppTokens tokens, std::size_t opening)
{
    int depth = 0;
    for (std::size_t at = opening; at < tokens.size(); ++at) {
        depth += int(tokens[at].opens()) - int(tokens[at].closes());
        if (depth <= 0)
            return at + 1;
    }
    return tokens.size();
}

CppTokens insideGroup(CppTokens tokens, std::size_t opening)
{
    const std::size_t end = afterGroup(tokens, opening);
    return end < opening + 2 ? CppTokens() : tokens.subspan(opening + 1, end - opening - 2);
}

std::vector<CppTokens> splitAtCommas(CppTokens tokens)
{
    std::vector<CppTokens> parts;
    std::size_t begin = 0;
    for (std::size_t at = 0; at < tokens.size(); at = tokens[at].opens() ? afterGroup(tokens, at) : at + 1) {
        if (tokens[at].is(",")) {
            parts.push_back(tokens.subspan(begin, at - begin));
            begin = at + 1;
        }
    }
    if (begin < tokens.size())
        parts.push_back(tokens.subspan(begin));
    return parts;
}

} // namespace dryfire::unreal
