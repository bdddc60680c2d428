// Runs the case files in tests/sql, each in an empty workspace on the simulated clock.
// docs/development.md describes their records. Every file ends with a check that each dynamic
// table equals its query.
#include "engine/base/text.h"
#include "engine/catalog/codec.h"
#include "engine/storage/duck.h"
#include "engine/storage/journal.h"
#include "tests/support/case_file.h"
#include "tests/support/engine.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

#include <nlohmann/json.hpp>

#include <set>

using namespace freshet;

namespace {

using test::Record;

bool mentions(const std::string& text, const QString& pattern)
{
    const auto options =
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption;
    return !pattern.isEmpty() &&
           QRegularExpression(pattern, options).match(QString::fromStdString(text)).hasMatch();
}

QString checkRows(const ResultSet& result, QStringList expected, bool sorted)
{
    QStringList found;
    for (std::vector<std::string>& row : test::asText(result)) {
        std::replace(row.begin(), row.end(), std::string(), std::string("(empty)"));
        found << QString::fromStdString(join(row, "|")).split('\n');
    }
    if (sorted) {
        found.sort();
        expected.sort();
    }
    return found == expected
               ? QString()
               : "got\n" + found.mid(0, 20).join('\n') + "\nexpected\n" + expected.join('\n');
}

QString writeFile(const QString& path, const QStringList& lines)
{
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly))
        return file.errorString();
    for (const QString& line : lines)
        file.write((line == "(empty)" ? "" : line).toUtf8() + '\n');
    return {};
}

// Gives the workspace's folder. What else the archive holds lies beside it.
std::filesystem::path unpack(const QString& archive, const QTemporaryDir& into)
{
    if (QProcess::execute(FRESHET_CMAKE, {"-E", "chdir", into.path(), FRESHET_CMAKE, "-E", "tar",
                                          "xf", QFileInfo(archive).absoluteFilePath()}) != 0)
        throw std::runtime_error("cannot unpack " + archive.toStdString());
    return into.filePath("workspace").toStdU16String();
}

// The fields of a record that would be missing or different, were it stored again.
template <typename T>
std::string lostFields(const std::string& stored)
{
    std::string lost;
    for (const auto& change :
         nlohmann::json::diff(nlohmann::json::parse(stored),
                              nlohmann::json::parse(catalog::encode(catalog::decode<T>(stored))))) {
        if (change["op"] != "add")
            lost += change["path"].template get<std::string>() + " ";
    }
    return lost;
}

// What is wrong with the record, or nothing.
QString check(test::Engine& engine, Record record, const QTemporaryDir& files)
{
    record.lines.replaceInStrings("${DIR}", files.path());
    const QString head = record.lines[0].trimmed();
    if (head.startsWith("file "))
        return writeFile(files.filePath(head.section(' ', 1)), record.lines.mid(1));
    if (head == "restart") {
        engine.restart();
        return {};
    }
    if (head.startsWith("workspace ")) {
        engine.close();
        std::filesystem::remove_all(engine.folder());
        std::filesystem::rename(unpack(head.section(' ', 1), files), engine.folder());
        engine.restart();
        return {};
    }
    if (head.startsWith("connection ")) {
        engine.use(head.section(' ', 1).toStdString());
        return {};
    }
    const qsizetype cut = record.lines.indexOf("----");
    const client::Reply reply =
        engine.execute(record.lines.mid(1, cut < 0 ? -1 : cut - 1).join('\n').toStdString());
    const QString pattern = head.section(' ', 2);
    if (reply.failure) {
        // Without the excerpt, which would let a pattern match the statement instead of the cause.
        const std::string& shown = reply.failure->description;
        const std::string cause =
            shown.substr(0, shown.find('\n')) + "\nHint: " + reply.failure->error.hint;
        return head.startsWith("statement error") && mentions(cause, pattern)
                   ? QString()
                   : QString::fromStdString(shown);
    }
    if (head.startsWith("statement notice"))
        return mentions(join(reply.notices, "\n"), pattern)
                   ? QString()
                   : "notices: " + QString::fromStdString(join(reply.notices, "; "));
    if (head.startsWith("query") && cut > 0)
        return checkRows(reply.result, record.lines.mid(cut + 1), head.contains("rowsort"));
    return head == "statement ok" ? QString() : "it succeeded, under: " + head;
}

} // namespace

class SqlTest : public QObject {
    Q_OBJECT

private slots:
    void cases_data()
    {
        QTest::addColumn<QString>("path");
        QStringList paths;
        for (QDirIterator files("sql", {"*.slt"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
        paths.sort();
        QVERIFY(!paths.isEmpty());
        for (const QString& path : paths) {
            if (path.contains(qEnvironmentVariable("FRESHET_CASES")))
                QTest::newRow(qPrintable(path.mid(4))) << path;
        }
    }

    void cases()
    {
        QFETCH(const QString, path);
        const std::vector<Record> records = test::readRecords(path);
        QVERIFY(!records.empty());
        const QTemporaryDir files;
        test::Engine engine;
        int faults = 0;
        for (const Record& record : records) {
            if (const QString fault = check(engine, record, files); !fault.isEmpty()) {
                qInfo().noquote() << QString("%1:%2: %3").arg(path).arg(record.line).arg(fault);
                ++faults;
            }
        }
        QCOMPARE(faults, 0);
        for (const auto& verdict : engine.run("CALL SYSTEM$VERIFY_DYNAMIC_TABLES()"))
            QVERIFY2(verdict[1] != "DIFFERS", join(verdict, " ").c_str());
    }

    void keptWorkspacesHaveEveryKindAndLoseNoField()
    {
        std::set<catalog::Kind> kinds;
        for (const QFileInfo& archive : QDir("data/kept").entryInfoList({"*.tar.xz"})) {
            const QTemporaryDir files;
            storage::Database database(unpack(archive.filePath(), files) / "data.duckdb");
            storage::Link link(database);
            for (const storage::Record& record : storage::openJournal(link).records) {
                const std::string& text = record.value.value();
                std::string lost;
                if (record.kind == storage::RecordKind::Object) {
                    kinds.insert(catalog::decode<catalog::Object>(text).kind());
                    lost = lostFields<catalog::Object>(text);
                } else if (record.kind == storage::RecordKind::TableState) {
                    lost = lostFields<catalog::TableState>(text);
                } else if (record.kind == storage::RecordKind::RefreshState) {
                    lost = lostFields<catalog::RefreshState>(text);
                }
                QVERIFY2(lost.empty(), lost.append("in ").append(text).c_str());
            }
        }
        for (const sql::KindTraits& traits : sql::allKinds()) {
            QVERIFY2(kinds.contains(traits.kind),
                     ("No kept workspace has a " + lower(traits.name)).c_str());
        }
    }
};

QTEST_GUILESS_MAIN(SqlTest)
#include "sql_test.moc"
