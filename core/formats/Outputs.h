#pragma once

#include "core/model/Error.h"

#include <QByteArray>
#include <QStringList>

namespace dryfire {

// These keep a slip in the name of an output from destroying another file.

enum class OutputKind { Project, Table, Picture };

Result<> checkIsNoInput(const QString &output, const QStringList &inputs);
/// Fails if the path holds a file of another kind than the new content. Its suffix or its first bytes tell its kind.
Result<> checkIsSameKind(const QString &output, OutputKind kind, const QByteArray &content);
/// Makes both checks, and then writes the file.
Result<> writeOutput(const QString &output, OutputKind kind, const QByteArray &content, const QStringList &inputs = {});

} // namespace dryfire
