// The Python environments that `./dev test` installs.
#pragma once

#include <QDir>
#include <QFileInfo>

namespace freshet::test {

// The interpreter of that environment, or nothing if it is not installed.
inline QString pythonOf(const QString& environment)
{
    const QString cache = qEnvironmentVariable("XDG_CACHE_HOME", QDir::homePath() + "/.cache");
    const QString program = cache + "/freshet/python/" + environment + "/bin/python";
    return QFileInfo(program).isExecutable() ? program : QString();
}

} // namespace freshet::test

// Skips the test without `python`, or fails it where the tools must all be there.
#define FRESHET_NEEDS_PYTHON(python)                                                               \
    if ((python).isEmpty()) {                                                                      \
        QVERIFY2(!qEnvironmentVariableIsSet("FRESHET_REQUIRE_PYTHON"), "Python is missing");       \
        QSKIP("./dev test installs the Python environment that this needs");                       \
    }
