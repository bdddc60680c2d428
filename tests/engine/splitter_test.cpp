#include "engine/sql/splitter.h"

#include <QTest>

using freshet::sql::ScriptStatement;
using freshet::sql::Splitter;

namespace {

QStringList split(const std::string& script, std::size_t step)
{
    Splitter splitter;
    QStringList texts;
    const auto keep = [&](const std::vector<ScriptStatement>& statements) {
        for (const ScriptStatement& statement : statements)
            texts << QString::fromStdString(statement.text);
    };
    for (std::size_t at = 0; at < script.size(); at += step)
        keep(splitter.feed(std::string_view(script).substr(at, step)));
    keep(splitter.finish());
    return texts;
}

} // namespace

class SplitterTest : public QObject {
    Q_OBJECT

private slots:
    void splitsAlikeHoweverTheTextArrives_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QStringList>("statements");
        const auto row = [](const char* name, const QString& script, const QStringList& expected) {
            QTest::newRow(name) << script << expected;
        };
        row("no last semicolon", "a; b\n;c", {"a", "b", "c"});
        row("empty statements", ";; -- x\n /* y\n */ ;\u00A0\n", {});
        row("doubled quote", "a 'x'';'; b", {"a 'x'';'", "b"});
        row("backslashes", R"(a 'x\';\\'; b)", {R"(a 'x\';\\')", "b"});
        row("quoted name", R"(a "x;""\"; b)", {R"(a "x;""\")", "b"});
        row("dollar string", "a $$x;\n'$;$$; b", {"a $$x;\n'$;$$", "b"});
        row("dollars in a name", "a x$$y; b $1; c", {"a x$$y", "b $1", "c"});
        row("line comments", "a -- it's;\n// \";\n1; b", {"a -- it's;\n// \";\n1", "b"});
        row("comment ends at a carriage return", "-- x\ra; b", {"a", "b"});
        row("block comment", "/* ;\n */ a /*/ ';\n*/ 1; b", {"a /*/ ';\n*/ 1", "b"});
        row("urls", "put file:///d/*.csv @s; ls s3://b; c",
            {"put file:///d/*.csv @s", "ls s3://b", "c"});
        row("stage path", "ls @s//a--b/*; c", {"ls @s//a--b/*", "c"});
        const auto whole = [&](const char* name, const QString& statement) {
            row(name, statement + "; b", {statement, "b"});
        };
        row("transactions", "begin; a; begin transaction; begin name t; end; b",
            {"begin", "a", "begin transaction", "begin name t", "end", "b"});
        whole("block",
              "begin\n a; begin; commit;\n begin c; end; exception when other then d; end");
        whole("declarations",
              "declare x int; declare y int; begin declare z int; begin a; end; end");
        whole("variable called name", "begin name := 1; end");
        whole("branches", "begin if (case when a then 1 end = 1) then begin a; end; else case x "
                          "when 1 then a; else case when b then c; end; end case; end if; end");
        whole("loops", "begin for i in 1 to 2 do loop while (a) do repeat begin a; end; until (b) "
                       "end repeat; end while; end loop l; end for; end");
        whole("case expression", "begin select case when a then begin else end_ end, end; end");
        whole("procedure",
              "create procedure p(a int) returns int execute as caller as begin a; end");
        whole("task in a block", "begin create task t as declare a int; begin a; end; c; end");
        whole("alert", "create alert a if (exists (select 1 as begin)) then begin a; end");
        whole("declared procedure",
              "declare p procedure() returns int as begin a; end; begin c; end");
        whole("column called begin", "create view v as select 1 as begin, 2 as declare");
        row("open block", "a; begin b; c;", {"a", "begin b; c;"});
        row("open string", "a; b 'x;\n", {"a", "b 'x;"});
        row("open comment", "a; /* b;\nc;", {"a", "/* b;\nc;"});
    }

    void splitsAlikeHoweverTheTextArrives()
    {
        QFETCH(QString, script);
        QFETCH(QStringList, statements);
        for (const std::size_t step : {1, 3, 1000})
            QCOMPARE(split(script.toStdString(), step), statements);
    }

    void waitsForTheLineEnd()
    {
        Splitter splitter;
        QVERIFY(splitter.feed("a\n;").empty());
        QVERIFY(splitter.isPending());
        QCOMPARE(splitter.feed("\n").size(), 1U);
        QVERIFY(!splitter.isPending());
    }

    void originCountsLinesAndCharacters()
    {
        const auto statements = Splitter().feed("-- note\n\n  'é';  b;\n");
        QCOMPARE(statements.size(), 2U);
        QCOMPARE(statements[0].origin.line, 3);
        QCOMPARE(statements[0].origin.column, 3);
        QCOMPARE(statements[1].origin.line, 3);
        QCOMPARE(statements[1].origin.column, 9);
    }

    // Scanning an open string again for each line would not end within the test's time limit.
    void takesAStringOfAMillionLines()
    {
        std::string script = "'";
        for (int line = 0; line < 1'000'000; ++line)
            script += ";\n";
        QCOMPARE(split(script + "'; b", 2).size(), 2);
    }
};

QTEST_APPLESS_MAIN(SplitterTest)
#include "splitter_test.moc"
