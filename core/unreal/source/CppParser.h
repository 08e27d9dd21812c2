#pragma once

#include "core/unreal/source/CppExpression.h"
#include "core/unreal/source/CppSource.h"

namespace dryfire::unreal {

/// Adds the classes, constants and flows of one file to a CppSource.
class CppParser
{
public:
    CppParser(CppSource &source, QString file);

    void parse(CppTokens tokens) { parseScope(tokens, nullptr, 0); }

private:
    /// What is known inside one function.
    struct Function
    {
        CppClass *owner = nullptr;
        std::string name;
        bool isConstructor = false;
        std::set<std::string, std::less<>> locals = {};
        /// What each local pointer stands for, and each local constant.
        std::map<std::string, std::string> aliases = {};
        std::map<std::string, double, std::less<>> constants = {};
    };

    void parseScope(CppTokens tokens, CppClass *owner, int depth);
    void parseClass(CppTokens head, CppTokens body, int depth);
    void parseEnum(CppTokens head, CppTokens body);
    void parseVariables(CppTokens statement, CppClass *owner, CppTokens specifiers);
    void parseFunction(CppTokens head, CppTokens body, CppClass *owner);
    void parseStatement(CppTokens statement, Function &function, bool isConditional);
    void parseSetter(CppTokens statement, Function &function);
    void setDefault(CppClass &owner, const std::string &path, CppTokens value, const Function &function);
    CppContext contextOf(const Function &function);

    CppSource &m_source;
    QString m_file;
};

} // namespace dryfire::unreal
