// Assertions and settings that several test programs share.
#pragma once

#include "engine/base/error.h"

#include <QTest>

#include <functional>

// Either text may be a QString, a std::string or a literal. A failure shows all of the first.
#define VERIFY_HAS(text, part)                                                                     \
    do {                                                                                           \
        const QString wholeText = freshet::test::asQString(text);                                  \
        QVERIFY2(wholeText.contains(freshet::test::asQString(part)), qPrintable(wholeText));       \
    } while (false)

namespace freshet::test {

inline QString asQString(const QString& text)
{
    return text;
}

inline QString asQString(const char* text)
{
    return QString::fromUtf8(text);
}

inline QString asQString(const std::string& text)
{
    return QString::fromStdString(text);
}

// The message of what `work` raises, and then any hint. Empty if it raises nothing.
inline std::string failureOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const SqlError& error) {
        return error.hint.empty() ? error.message : error.message + " " + error.hint;
    } catch (const std::exception& error) {
        return error.what();
    }
    return {};
}

// A number from the environment.
inline int setting(const char* name, int fallback)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : fallback;
}

} // namespace freshet::test
