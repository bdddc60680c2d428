// Runs the real program, which the FRESHET environment variable names.
#pragma once

#include "tests/support/checks.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <optional>

namespace freshet::tests {

using test::setting;

inline constexpr int patienceMs = 120'000;

struct Outcome {
    int status = -1; // Stays so after a crash.
    QString output;
    QString errors;
};

class Program : public QProcess {
public:
    explicit Program(const QStringList& arguments)
    {
        setProgram(qEnvironmentVariable("FRESHET", "build/freshet"));
        setArguments(arguments);
    }
    ~Program() override
    {
        kill();
        waitForFinished();
    }

    // The next line of --format jsonl, if it comes in time.
    std::optional<QJsonObject> reply(QDeadlineTimer deadline = QDeadlineTimer(patienceMs))
    {
        while (!canReadLine()) {
            if (!waitForReadyRead(static_cast<int>(deadline.remainingTime())))
                return {};
        }
        return QJsonDocument::fromJson(readLine()).object();
    }

    // Rows as "a|b", or else one line that says what went wrong.
    QStringList query(const QString& sql)
    {
        write(sql.toUtf8() + ";\n");
        const QJsonObject answer = reply().value_or(QJsonObject{{"error", "no reply"}});
        if (answer.contains("error"))
            return {"error: " + answer["error"].toString()};
        QStringList rows;
        for (const auto& row : answer["rows"].toArray())
            rows << row.toVariant().toStringList().join('|');
        return rows;
    }

    Outcome finish()
    {
        closeWriteChannel();
        waitForFinished(patienceMs);
        const bool exited =
            state() == NotRunning && error() != FailedToStart && exitStatus() == NormalExit;
        return {exited ? exitCode() : -1, readAllStandardOutput(), readAllStandardError()};
    }
};

inline Outcome run(const QStringList& arguments, const QByteArray& input = {})
{
    Program program(arguments);
    program.start();
    program.write(input);
    return program.finish();
}

} // namespace freshet::tests
