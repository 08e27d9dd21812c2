#pragma once

#include "core/model/Error.h"

#include <QString>

#include <stdexcept>

namespace dryfire {

/// Carries an error from deep inside a reader or a writer to its entry point. It never leaves core.
class FileException : public std::runtime_error
{
public:
    FileException(std::string place, const std::string &problem, std::string remedy, Fault fault = Fault::Other)
        : std::runtime_error(problem)
        , m_place(std::move(place))
        , m_remedy(std::move(remedy))
        , m_fault(fault)
    {
    }

    Error error(const QString &file) const { return {file.toStdString(), m_place, what(), m_remedy, m_fault}; }

private:
    std::string m_place;
    std::string m_remedy;
    Fault m_fault;
};

/// Puts the exception that is being handled into words. Call it only inside a catch block.
Error errorOfException(const QString &file);

/// Runs some work and turns any failure, running out of memory too, into an error that names the file.
template <typename Work>
auto catchErrors(const QString &file, const Work &work) -> Result<decltype(work())>
{
    try {
        return work();
    } catch (const std::exception &) {
        return failure(errorOfException(file));
    }
}

} // namespace dryfire
