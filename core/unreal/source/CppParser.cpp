#include "core/unreal/source/CppParser.h"

#include "core/model/Limits.h"

#include <algorithm>
#include <array>

namespace dryfire::unreal {

namespace {

bool hasWord(CppTokens tokens, std::string_view word)
{
    return std::ranges::any_of(tokens, [&](const CppToken &token) { return token.is(word); });
}

/// The first of the symbols that lies in no bracket, or the end.
std::size_t findOutsideGroups(CppTokens tokens, std::initializer_list<std::string_view> symbols, std::size_t from = 0)
{
    for (std::size_t at = from; at < tokens.size(); at = tokens[at].opens() ? afterGroup(tokens, at) : at + 1) {
        if (std::ranges::any_of(symbols, [&](std::string_view symbol) { return tokens[at].is(symbol); }))
            return at;
    }
    return tokens.size();
}

/// Unreal's macros stand before a declaration without a semicolon, and are written in capitals.
bool startsMacro(CppTokens tokens, std::size_t at)
{
    const std::string_view word = tokens[at].text;
    const std::string_view head = word.substr(0, word.find('_'));
    return tokens[at].isWord() && at + 1 < tokens.size() && tokens[at + 1].is("(") && word.size() > 4
        && std::ranges::none_of(head, [](char c) { return c >= 'a' && c <= 'z'; });
}

/// The brace that starts a body, or the semicolon of a statement that has none.
std::size_t endOfHead(CppTokens tokens, std::size_t begin)
{
    for (std::size_t at = findOutsideGroups(tokens, {";", "{"}, begin); at < tokens.size();
         at = findOutsideGroups(tokens, {";", "{"}, afterGroup(tokens, at))) {
        const CppTokens head = tokens.subspan(begin, at - begin);
        if (tokens[at].is(";") || head.empty())
            return at;
        const std::size_t parameters = findOutsideGroups(head, {"(", "="});
        const bool isFunction = parameters < head.size() && (head[parameters].is("(") || hasWord(head, "operator"));
        const bool isInInitialisers =
            isFunction && head.back().isWord() && findOutsideGroups(head, {":"}, parameters) < head.size();
        const bool isType = parameters == head.size()
            && (hasWord(head, "class") || hasWord(head, "struct") || hasWord(head, "enum")
                || hasWord(head, "namespace"));
        if (isType || (isFunction && !isInInitialisers))
            return at;
    }
    return tokens.size();
}

/// The names along the chain of members that ends the tokens, as in Config/Damage, and where that chain begins.
std::pair<std::vector<std::string>, std::size_t> chainAtEnd(CppTokens tokens)
{
    std::vector<std::string> names;
    std::size_t at = tokens.size();
    while (at > 0) {
        if (at >= 3 && tokens[at - 1].is(")") && tokens[at - 2].is("("))
            at -= 2;
        if (!tokens[at - 1].isWord())
            return {};
        if (--at; !tokens[at].is("this"))
            names.emplace(names.begin(), tokens[at].text);
        if (at == 0 || (!tokens[at - 1].is(".") && !tokens[at - 1].is("->")))
            break;
        --at;
    }
    return {names, at};
}

std::string pathOfChain(std::vector<std::string> names, const std::map<std::string, std::string> &aliases)
{
    if (const auto alias = aliases.find(names.front()); alias != aliases.end())
        names.front() = alias->second;
    std::ranges::replace(names, std::string("GetNavAgentPropertiesRef"), std::string("NavAgentProps"));
    std::ranges::replace(names, std::string("GetMovementComponent"), std::string("GetCharacterMovement"));
    std::string path;
    for (const std::string &name : names)
        path += (path.empty() ? "" : "/") + name;
    return path;
}

std::optional<std::string> firstTextIn(CppTokens tokens)
{
    const auto text = std::ranges::find(tokens, CppToken::Kind::Text, &CppToken::kind);
    return text == tokens.end() ? std::nullopt : std::optional(std::string(text->text));
}

bool isQualifiedName(CppTokens tokens)
{
    return !tokens.empty()
        && std::ranges::all_of(tokens, [](const CppToken &token) { return token.isWord() || token.is("::"); });
}

/// The members that the arguments of one of the engine's small structs stand for.
std::vector<const char *> partsOfStruct(std::string_view type)
{
    if (type == "FRotator")
        return {"Pitch", "Yaw", "Roll"};
    if (type == "FVector")
        return {"X", "Y", "Z"};
    return type == "FVector2D" ? std::vector<const char *>{"X", "Y"} : std::vector<const char *>();
}

} // namespace

CppParser::CppParser(CppSource &source, QString file)
    : m_source(source)
    , m_file(std::move(file))
{
}

void CppParser::parseScope(CppTokens tokens, CppClass *owner, int depth)
{
    CppTokens specifiers;
    for (std::size_t at = 0; at < tokens.size() && depth < limits::nesting;) {
        if (at + 1 < tokens.size() && tokens[at].isWord() && tokens[at + 1].is(":")) {
            at += 2;
            continue;
        }
        if (startsMacro(tokens, at)) {
            specifiers = tokens[at].is("UPROPERTY") ? tokens.subspan(at, afterGroup(tokens, at + 1) - at) : CppTokens();
            at = afterGroup(tokens, at + 1);
            continue;
        }
        const std::size_t end = endOfHead(tokens, at);
        const CppTokens head = tokens.subspan(at, end - at);
        const bool hasBody = end < tokens.size() && tokens[end].is("{");
        const bool isFunction = findOutsideGroups(head, {"("}) < findOutsideGroups(head, {"=", "{"});
        if (!hasBody && !isFunction)
            parseVariables(head, owner, specifiers);
        else if (hasBody && isFunction)
            parseFunction(head, insideGroup(tokens, end), owner);
        else if (hasBody && hasWord(head, "namespace"))
            parseScope(insideGroup(tokens, end), nullptr, depth + 1);
        else if (hasBody && hasWord(head, "enum"))
            parseEnum(head, insideGroup(tokens, end));
        else if (hasBody)
            parseClass(head, insideGroup(tokens, end), depth);
        // A semicolon may stand between UPROPERTY and its member.
        if (!head.empty())
            specifiers = {};
        at = hasBody ? afterGroup(tokens, end) : end + 1;
    }
}

void CppParser::parseClass(CppTokens head, CppTokens body, int depth)
{
    const std::size_t colon = findOutsideGroups(head, {":"});
    const std::size_t end = colon > 0 && head[colon - 1].is("final") ? colon - 1 : colon;
    if (end < 2 || !head[end - 1].isWord())
        return;
    CppClass &type = m_source.m_classes[std::string(head[end - 1].text)];
    type.name = head[end - 1].text;
    if (const std::size_t parent = colon + (colon + 1 < head.size() && head[colon + 1].is("public") ? 2 : 1);
        parent < head.size())
        type.parent = head[parent].text;
    parseScope(body, &type, depth + 1);
}

void CppParser::parseEnum(CppTokens head, CppTokens body)
{
    const std::size_t colon = findOutsideGroups(head, {":"});
    const bool startsAtZero = !body.empty() && (body.size() < 3 || !body[1].is("=") || body[2].is("0"));
    if (colon > 0 && startsAtZero && body[0].isWord())
        m_source.m_zeroEnumerators[std::string(head[colon - 1].text)] = body[0].text;
}

void CppParser::parseVariables(CppTokens statement, CppClass *owner, CppTokens specifiers)
{
    const CppTokens declared = statement.first(findOutsideGroups(statement, {"=", "{", ":", "[", ","}));
    if (declared.size() < 2 || hasWord(declared, "using") || hasWord(declared, "friend")
        || hasWord(declared, "typedef"))
        return;
    const bool isPlain = !hasWord(declared, "<") && !hasWord(declared, "*");
    const bool isConstant =
        hasWord(declared, "constexpr") || (hasWord(declared, "const") && (!owner || hasWord(declared, "static")));
    const Function outside{owner};
    for (const CppTokens declarator : isPlain ? splitAtCommas(statement.subspan(declared.size() - 1))
                                              : std::vector{statement.subspan(declared.size() - 1)}) {
        if (declarator.empty() || !declarator[0].isWord())
            continue;
        const std::string name(declarator[0].text);
        const std::size_t start = findOutsideGroups(declarator, {"=", "{"});
        const CppTokens value =
            declarator.subspan(start < declarator.size() && declarator[start].is("=") ? start + 1 : start);
        if (isConstant) {
            const std::optional<double> number = evaluateCpp(value, contextOf(outside)).constant;
            if (const auto [known, isNew] = m_source.m_constants.try_emplace(name, number); known->second != number)
                known->second.reset();
        } else if (owner && !hasWord(declared, "static")) {
            const bool isBit = declarator.size() > 1 && declarator[1].is(":");
            const bool isArray = declarator.size() > 1 && declarator[1].is("[");
            const bool isEditable = hasWord(specifiers, "EditAnywhere") || hasWord(specifiers, "EditDefaultsOnly");
            owner->members.push_back({name,
                                      isBit                     ? "bool"
                                          : isPlain && !isArray ? std::string(declared[declared.size() - 2].text)
                                                                : std::string(),
                                      isEditable && !hasWord(specifiers, "Transient"),
                                      {m_file, declarator[0].line}});
            // An inline constructor may come before the member, and wins over its initialiser.
            if (!value.empty() && !owner->defaults.contains(name))
                setDefault(*owner, name, value, outside);
        }
    }
}

void CppParser::setDefault(CppClass &owner, const std::string &path, CppTokens value, const Function &function)
{
    const SourceLine place{m_file, value.empty() ? 0 : value.front().line};
    const CppMember *member = m_source.findMember(&owner, path);
    const bool isConstructed = value.size() > 2 && value[1].opens() && afterGroup(value, 1) == value.size();
    const std::string type = isConstructed ? std::string(value[0].text) : member ? member->type : std::string();
    const bool isBraced = !value.empty() && value[0].opens() && afterGroup(value, 0) == value.size();
    const std::vector<CppTokens> arguments = isConstructed ? splitAtCommas(insideGroup(value, 1))
        : isBraced                                         ? splitAtCommas(insideGroup(value, 0))
                                                           : std::vector{value};
    if (const std::vector<const char *> parts = partsOfStruct(type);
        !parts.empty() && parts.size() == arguments.size()) {
        for (std::size_t index = 0; index < parts.size(); ++index)
            owner.defaults[path + '/' + parts[index]] = {
                evaluateCpp(arguments[index], contextOf(function)).constant, {}, place};
    } else if (member && member->isEnum() && arguments.size() == 1 && isQualifiedName(arguments.front())) {
        owner.defaults[path] = {{}, std::string(arguments.front().back().text), place};
    } else if (!arguments.empty()) {
        owner.defaults[path] = {evaluateCpp(value, contextOf(function)).constant, firstTextIn(value), place};
    }
}

void CppParser::parseFunction(CppTokens head, CppTokens body, CppClass *owner)
{
    const std::size_t parameters = findOutsideGroups(head, {"("});
    if (parameters == 0)
        return;
    if (parameters >= 3 && head[parameters - 2].is("::")) {
        const std::string className(head[parameters - 3].text);
        owner = &m_source.m_classes[className];
        owner->name = className;
    }
    std::string_view name = head[parameters - 1].text;
    // Unreal calls an event or a remote function by the name without this ending.
    if (constexpr std::string_view ending = "_Implementation"; name.ends_with(ending))
        name.remove_suffix(ending.size());
    Function function{owner, std::string(name), owner && name == owner->name};
    for (std::size_t index = 0; const CppTokens parameter : splitAtCommas(insideGroup(head, parameters))) {
        const CppTokens declared = parameter.first(findOutsideGroups(parameter, {"="}));
        const std::string local(declared.size() > 1 ? declared.back().text : "");
        function.locals.insert(local);
        for (const std::string &argument : {'#' + std::to_string(index++), local})
            m_source.m_flows.push_back({{function.name + '.' + argument}, {local, contextOf(function).scopeOf(local)}});
    }
    const std::size_t colon = findOutsideGroups(head, {":"}, parameters);
    for (const CppTokens initialiser : function.isConstructor &&colon < head.size()
             ? splitAtCommas(head.subspan(colon + 1))
             : std::vector<CppTokens>()) {
        if (initialiser.size() > 2 && m_source.findMember(owner, std::string(initialiser[0].text)))
            setDefault(*owner, std::string(initialiser[0].text), initialiser.subspan(1), function);
    }
    for (const CppToken &token : function.isConstructor ? CppTokens() : body) {
        if (token.isWord() && !m_source.m_namesInCode.contains(token.text))
            m_source.m_namesInCode.emplace(token.text);
    }
    int depth = 0;
    for (std::size_t at = 0; at < body.size();) {
        std::size_t end = findOutsideGroups(body, {";", "{", "}"}, at);
        if (end < body.size() && body[end].is("{") && end > at && body[end - 1].is("="))
            end = findOutsideGroups(body, {";"}, at);
        parseStatement(body.subspan(at, end - at), function, depth > 0);
        depth += end == body.size() ? 0 : int(body[end].is("{")) - int(body[end].is("}"));
        at = end + 1;
    }
}

void CppParser::parseStatement(CppTokens statement, Function &function, bool isConditional)
{
    if (statement.empty())
        return;
    for (const CppToken &token : function.owner ? statement : CppTokens()) {
        if (const std::size_t game = token.text.find("/Game/");
            token.kind == CppToken::Kind::Text && game != std::string_view::npos)
            function.owner->packagesNamed.emplace(token.text.substr(game, token.text.find_first_of(".'", game) - game));
    }
    const CppContext context = contextOf(function);
    const std::size_t sign =
        statement[0].is("return") ? 0 : findOutsideGroups(statement, {"=", "+=", "-=", "*=", "/="});
    const auto [names, begin] = sign < statement.size() ? chainAtEnd(statement.first(sign))
                                                        : std::pair<std::vector<std::string>, std::size_t>();
    const CppTokens right = sign < statement.size() ? statement.subspan(sign + 1) : statement;
    evaluateCpp(statement.first(begin), context);
    const bool declares =
        names.size() == 1 && begin > 0 && !statement[begin - 1].is(")") && !statement[begin - 1].is("else");
    if (declares)
        function.locals.insert(names[0]);
    const CppValue value = evaluateCpp(right, context);
    const FlowEnd target = statement[0].is("return") ? FlowEnd{function.name + "()"}
        : names.empty()                              ? FlowEnd()
                        : FlowEnd{names.back(), names.size() == 1 ? context.scopeOf(names[0]) : std::string()};
    const bool replaces = sign == 0 || (sign < statement.size() && statement[sign].is("="));
    for (const CppValue::Term &term : value.terms)
        m_source.m_flows.push_back({term.variable, target, term.scaling.then({1, false, replaces})});
    if (sign < statement.size() && statement[sign].is("+=") && value.constant)
        m_source.m_flows.push_back({{countingUp}, target});
    if (statement.size() == 2 && hasWord(statement, "++"))
        m_source.m_flows.push_back({{countingUp}, {std::string(statement[statement[0].isWord() ? 0 : 1].text)}});
    if (declares && value.constant && (hasWord(statement, "const") || hasWord(statement, "constexpr")))
        function.constants[names[0]] = *value.constant;
    // A local that is worked on again is no longer what was first put into it.
    if (names.size() == 1 && !declares && function.locals.contains(names[0]) && (hasWord(right, names[0]) || !replaces))
        m_source.m_flows.push_back({target, target, {.isExact = false}});
    if (function.owner && function.name == "BeginPlay" && !names.empty() && !function.locals.contains(names[0])) {
        const bool isCertain = replaces && begin == 0 && !isConditional;
        function.owner->atStart[pathOfChain(names, {})] = {
            isCertain ? value.constant : std::nullopt, {}, {m_file, statement[0].line}};
    }
    if (!function.isConstructor)
        return;
    if (names.empty())
        return parseSetter(statement, function);
    const std::string path = pathOfChain(names, function.aliases);
    if (hasWord(right, "CreateDefaultSubobject")) {
        function.owner->subobjects[firstTextIn(right).value_or("")] = path;
    } else if (declares) {
        // A local pointer stands for the getter or the member that it was taken from, through any cast.
        if (const auto word =
                std::find_if(right.rbegin(), right.rend(), [](const CppToken &token) { return token.isWord(); });
            word != right.rend())
            function.aliases[names[0]] = word->text;
    } else {
        const auto earlier = function.owner->defaults.find(path);
        const bool isOtherBranch = statement[0].is("else")
            || (isConditional && earlier != function.owner->defaults.end() && earlier->second.place.file == m_file
                && earlier->second.number != value.constant);
        setDefault(*function.owner, path, right, function);
        if (!replaces || isOtherBranch)
            function.owner->defaults[path] = {.place = {m_file, statement[0].line}};
    }
}

void CppParser::parseSetter(CppTokens statement, Function &function)
{
    std::size_t opening = findOutsideGroups(statement, {"("});
    while (opening < statement.size() && afterGroup(statement, opening) < statement.size())
        opening = findOutsideGroups(statement, {"("}, afterGroup(statement, opening));
    std::vector<std::string> names =
        opening < statement.size() ? chainAtEnd(statement.first(opening)).first : std::vector<std::string>();
    if (names.size() < 2 || (!names.back().starts_with("Set") && !names.back().starts_with("Init")))
        return;
    const std::string property = names.back().substr(names.back().starts_with("Set") ? 3 : 4);
    std::erase(names, "BodyInstance");
    const std::vector<CppTokens> arguments = splitAtCommas(insideGroup(statement, opening));
    const std::vector<std::string> properties = property == "CapsuleSize"
        ? std::vector<std::string>{"CapsuleRadius", "CapsuleHalfHeight"}
        : std::vector{property};
    for (std::size_t index = 0; index < std::min(properties.size(), arguments.size()); ++index) {
        names.back() = properties[index];
        setDefault(*function.owner, pathOfChain(names, function.aliases), arguments[index], function);
    }
}

CppContext CppParser::contextOf(const Function &function)
{
    const auto constantOf = [this, &function](std::string_view name) -> std::optional<double> {
        if (const auto local = function.constants.find(name); local != function.constants.end())
            return local->second;
        const auto known = m_source.m_constants.find(name);
        const bool isHidden = known == m_source.m_constants.end() || function.locals.contains(name)
            || m_source.findMember(function.owner, std::string(name));
        return isHidden ? std::nullopt : known->second;
    };
    const auto scopeOf = [&function](std::string_view name) {
        const std::string owner = function.owner ? function.owner->name : std::string();
        return function.locals.contains(name) || owner.empty() ? owner + "::" + function.name : owner;
    };
    return {constantOf, scopeOf, [this](Flow flow) { m_source.m_flows.push_back(std::move(flow)); }};
}

} // namespace dryfire::unreal
