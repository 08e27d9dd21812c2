#pragma once

namespace dryfire {

/// While it lasts, standard output and standard error reach the console that the program was started from, as UTF-8.
/// Only Windows needs that: there a console has a code page of its own, and a program with windows starts without one.
class Console
{
public:
    Console();
    ~Console();
    Console(const Console &) = delete;
    Console &operator=(const Console &) = delete;

    /// It is false where nobody can see standard error, as after a double click on Windows.
    bool isSeen() const { return m_isSeen; }

private:
    bool m_isSeen = true;
    unsigned m_formerCodePage = 0;
};

} // namespace dryfire
