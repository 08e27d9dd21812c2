#pragma once

#include "core/model/Error.h"

#include <QObject>

namespace dryfire {

/// Announces background work that ended in an exception, since nobody is waiting for it who could be told.
class JobFailures : public QObject
{
    Q_OBJECT

public:
    static JobFailures &instance()
    {
        static JobFailures failures;
        return failures;
    }

signals:
    /// It is sent on the main thread. What the job would have updated is out of date.
    void failed(const dryfire::Error &error);
};

} // namespace dryfire
