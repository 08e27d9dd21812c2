#pragma once

#include "core/model/Error.h"

#include <QString>

#include <stdexcept>

namespace dryfire {

/// Carries an error from deep inside a parser to its entry point. It never leaves core/io.
class ReadFailure : public std::runtime_error
{
public:
    ReadFailure(std::string place, const std::string &problem, std::string remedy)
        : std::runtime_error(problem)
        , m_place(std::move(place))
        , m_remedy(std::move(remedy))
    {
    }

    Error error(const QString &file) const { return {file.toStdString(), m_place, what(), m_remedy}; }

private:
    std::string m_place;
    std::string m_remedy;
};

/// Puts the exception that is being handled into words. Call it only inside a catch block.
Error errorOfException(const QString &file);

/// Runs a parser and turns any failure, running out of memory too, into an error that names the file.
template <typename Read>
auto guardedRead(const QString &file, const Read &read) -> Result<decltype(read())>
{
    try {
        return read();
    } catch (const std::exception &) {
        return failure(errorOfException(file));
    }
}

} // namespace dryfire
