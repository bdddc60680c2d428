// Keeps the function table, its SQL cases and its page of the manual in step.
#include "engine/plan/functions/function_table.h"
#include "tests/support/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using freshet::test::contentsOf;

namespace {

// The functions for which `pattern`, with the name in place of %1, is nowhere in `text`.
QString missingFrom(const QString& text, const QString& pattern)
{
    QStringList missing;
    for (const std::string& function : freshet::plan::functionNames()) {
        const QString name = QString::fromStdString(function);
        if (!text.contains(QRegularExpression(pattern.arg(QRegularExpression::escape(name)))))
            missing << name;
    }
    return missing.join(' ');
}

} // namespace

class FunctionTableTest : public QObject {
    Q_OBJECT

private slots:
    void everyFunctionHasACase()
    {
        QString cases;
        for (const QFileInfo& file : QDir("sql/functions").entryInfoList({"*.slt"}))
            cases += contentsOf(file.filePath());
        cases.remove(QRegularExpression("^#.*$", QRegularExpression::MultilineOption));
        // A call, or one of the operators and clock functions that need no parentheses.
        QCOMPARE(missingFrom(cases, R"((?<![\w$])%1(\(| '| = ))"), "");
    }

    void everyFunctionIsInTheManual()
    {
        QCOMPARE(missingFrom(contentsOf("../docs/sql/functions.md"), "`%1[(`]"), "");
    }
};

QTEST_GUILESS_MAIN(FunctionTableTest)
#include "function_table_test.moc"
