// IMPORT on files as people, Windows and spreadsheets save them.
#include "engine/base/text.h"
#include "engine/load/formats/compression.h"
#include "engine/load/store/folder_store.h"
#include "tests/support/engine.h"
#include "tests/support/files.h"

#include <QTest>
#include <zip.h>

using namespace freshet;

namespace {

using Parts = std::map<std::string, std::string>;

// The parts of a workbook with these sheets. Style 1 is a date, 2 a time, 3 a postal code, and 4 a
// number whose format only mentions days.
Parts workbook(const std::vector<std::pair<std::string, std::string>>& sheets,
               const std::string& properties = {})
{
    const auto link = [](const std::string& id, const std::string& type, const std::string& part) {
        return "<Relationship Id='" + id + "' Type='office/" + type + "' Target='" + part + "'/>";
    };
    Parts parts{
        {"[Content_Types].xml", "<Types/>"},
        {"_rels/.rels",
         "<Relationships>" + link("a", "officeDocument", "xl/workbook.xml") + "</Relationships>"},
        {"xl/strings.xml",
         "<sst><si><t>Name</t></si><si><r><t>東</t></r><r><t>京_x000D_\nJP</t></r>"
         "<rPh><t>トウキョウ</t></rPh></si></sst>"},
        {"xl/styles.xml",
         "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='00000'/><numFmt numFmtId='165' "
         "formatCode='[Red]0\" days\"'/></numFmts><cellStyleXfs><xf numFmtId='14'/></cellStyleXfs>"
         "<cellXfs><xf numFmtId='0'/><xf numFmtId='14'/><xf numFmtId='21'/><xf numFmtId='164'/>"
         "<xf numFmtId='165'/></cellXfs></styleSheet>"}};
    std::string links =
        link("s", "sharedStrings", "strings.xml") + link("t", "styles", "/xl/styles.xml");
    std::string tabs;
    for (const auto& [name, content] : sheets) {
        parts["xl/" + name + ".xml"] = "<worksheet>" + content + "</worksheet>";
        links += link(name, "worksheet", name + ".xml");
        tabs += "<sheet name='" + name + "' r:id='" + name + "'/>";
    }
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
    parts["xl/workbook.xml"] =
        "<workbook xmlns:r='links'>" + properties + "<sheets>" + tabs + "</sheets></workbook>";
    return parts;
}

std::string text(const std::string& value)
{
    return "<c t='inlineStr'><is><t>" + value + "</t></is></c>";
}

std::string number(const std::string& value, int style = 0)
{
    return "<c s='" + std::to_string(style) + "'><v>" + value + "</v></c>";
}

std::string sheet(const std::vector<std::string>& rows)
{
    return "<sheetData><row>" + join(rows, "</row><row>") + "</row></sheetData>";
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private:
    test::Engine m_engine;
    QTemporaryDir m_folder;

    [[nodiscard]] std::string path() const { return m_folder.filePath("a file").toStdString(); }

    void save(const QByteArray& bytes) const
    {
        test::writeFile(QString::fromStdString(path()), bytes);
    }

    void saveZip(const Parts& parts) const
    {
        QFile::remove(QString::fromStdString(path()));
        zip_t* archive = zip_open(path().c_str(), ZIP_CREATE, nullptr);
        for (const auto& [name, bytes] : parts)
            zip_file_add(archive, name.c_str(),
                         zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        QCOMPARE(zip_close(archive), 0);
    }

    // "A,B / 1|x / 2|NULL", with each column's type after a colon unless it is text.
    QString table()
    {
        const ResultSet result = m_engine.execute("SELECT * FROM t").result;
        std::vector<std::string> names;
        for (const auto& [name, type] : result.columns) {
            const std::string full = typeName(type);
            names.push_back(type.is(TypeKind::Text) ? name
                            : type.is(TypeKind::Number)
                                ? name + ":" + std::to_string(type.scale)
                                : name + ":" + full.substr(0, full.find('(')));
        }
        std::vector<std::string> lines{join(names, ",")};
        for (const auto& row : test::asText(result))
            lines.push_back(join(row, "|"));
        return QString::fromStdString(join(lines, " / "));
    }

    // The table, or the error. The notices follow a "#".
    QString imported(const QString& options = "MODE = REPLACE")
    {
        const client::Reply reply =
            m_engine.execute("IMPORT " + quoteText(path()) + " INTO t " + options.toStdString());
        if (reply.failure)
            return QString::fromStdString("error # " + reply.failure->error.message + " " +
                                          reply.failure->error.hint);
        return table() + QString::fromStdString(
                             reply.notices.empty() ? "" : " # " + join(reply.notices, " "));
    }

    // What follows the "#" of `expected` need only be part of the messages.
    static void check(const QString& actual, const QString& expected)
    {
        QCOMPARE(actual.section(" # ", 0, 0), expected.section(" # ", 0, 0));
        const QString wanted = expected.section(" # ", 1);
        const QString said = actual.section(" # ", 1);
        QVERIFY2(wanted.isEmpty() ? said.isEmpty() : said.contains(wanted), qPrintable(said));
    }

    static void add(const char* name, const QByteArray& bytes, const QString& expected,
                    const QString& options = {})
    {
        QTest::newRow(name) << bytes << expected << options;
    }

    static void addDialects();
    static void addLayouts();
    static void addValues();

private slots:
    void readsText_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("options");
        addDialects();
        addLayouts();
        addValues();
    }
    void readsText()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QFETCH(QString, options);
        save(bytes);
        check(imported("MODE = REPLACE " + options), expected);
    }

    void lastRowSettlesTheOthers()
    {
        save("day;amount;name\n" + QByteArray("03/04/2026;1,234;a\n").repeated(20'000) +
             "04/13/2026;1,5;caf\xE9\n");
        m_engine.run("IMPORT " + quoteText(path()) + " INTO t MODE = REPLACE");
        QCOMPARE(m_engine.run("SELECT COUNT(*), MIN(day), SUM(amount), MAX(name) FROM t"),
                 (test::TextRows{{"20001", "2026-03-04", "24681.500", "café"}}));
    }

    void readsPackedText()
    {
        const Cancellation never;
        const auto writer = load::compressed(
            load::folderStore(m_folder.path().toStdU16String())->create("a file", never),
            load::Compression::Gzip);
        writer->write("n\n1\n");
        writer->commit();
        check(imported(), "N:0 / 1");
        saveZip({{"export.csv", "n\n2\n"}, {"__MACOSX/._export.csv", "x"}});
        check(imported(), "N:0 / 2");
        saveZip({{"a.csv", "n\n2\n"}, {"b.csv", "n\n3\n"}});
        check(imported(), "error # zip archive of 2 files");
    }

    void readsWorkbookCells()
    {
        const std::string header = "<c t='s'><v>0</v></c>" + text("Day") + text("At") +
                                   text("Zip") + text("Span") + text("Ok");
        const std::string cells = sheet(
            {header,
             "<c t='s'><v>1</v></c>" + number("46053", 1) + number("0.5", 2) + number("2134", 3) +
                 number("1.1000000000000001", 4) + "<c t='b'><v>1</v></c>",
             "<c r='B3' s='1'><f>B2+1</f><v>46054</v></c><c r='E3' t='e'><v>#DIV/0!</v></c>"});
        saveZip(
            workbook({{"Data", cells + "<mergeCells><mergeCell ref=\"A2:A3\"/></mergeCells>"}}));
        check(imported(),
              "NAME,DAY:DATE,AT:TIME,ZIP,SPAN:1,OK:BOOLEAN / "
              "東京\nJP|2026-01-31|12:00:00|02134|1.1|true"
              " / 東京\nJP|2026-02-01|NULL|NULL|NULL|NULL # NULL for '#DIV/0!' in row 3");
        saveZip(workbook({{"Mac", sheet({text("Day"), number("44591.75", 1)})}},
                         "<workbookPr date1904='1'/>"));
        check(imported(), "DAY:TIMESTAMP_NTZ / 2026-01-31 18:00:00.000");
        saveZip(
            workbook({{"Kept", sheet({text("Version") + text("Price"), text("1.1") + text("2.50"),
                                      text("1.10") + text("3.25")})}}));
        check(imported(), "VERSION,PRICE:2 / 1.1|2.50 / 1.10|3.25 # '1.10' in row 3 would change");
        saveZip(workbook({{"Raw", sheet({text("Sum"), "<c r='A2'><f>1+1</f><v/></c>"})}}));
        check(imported(), "error # cell A2 has a formula that was never calculated");
        saveZip(workbook({{"Cut", "<sheetData><row>"}}));
        check(imported(), "error # the workbook is damaged");
    }

    void choosesTheSheet()
    {
        const auto month = [](const char* value) {
            return sheet({text("a") + text("b"), number(value) + number("1.234")});
        };
        saveZip(
            workbook({{"Notes", sheet({text("Read me"), text("Please")})}, {"May", month("5")}}));
        check(imported(), "A:0,B:3 / 5|1.234 # only 'May' is read");
        saveZip(workbook({{"May", month("5")}, {"June", month("6")}}));
        check(imported(), "error # SHEET = 'May'");
        check(imported("MODE = REPLACE SHEET = 'june'"), "A:0,B:3 / 6|1.234");
        check(imported("MODE = REPLACE SHEET = 'July'"), "error # Its sheets are 'May', 'June'");
    }

    void appendsByTheTablesOwnTypes()
    {
        m_engine.run("CREATE OR REPLACE TABLE t (id INT AUTOINCREMENT, \"Unit price\" NUMBER(5,1), "
                     "ref VARCHAR NOT NULL, paid BOOLEAN)");
        save("Ref;Unit Price;Paid\n03/04/2026;007,5;yes\n");
        check(imported(""), "error # MODE = APPEND or MODE = REPLACE");
        const QString rows = "ID:0,Unit price:1,REF,PAID:BOOLEAN / 1|7.5|03/04/2026|true";
        check(imported("MODE = APPEND"), rows + " # ID is not in the file");
        save("ref,unit price\na,1\nb,free\n");
        check(imported("MODE = APPEND"),
              "error # 'free' in line 3 does not suit column \"Unit price\"");
        save("ref,unit prize\na,1\n");
        check(imported("MODE = APPEND"), "error # no column UNIT_PRIZE");
        save("ref,unit price\na,1\n,2\n");
        check(imported("MODE = APPEND"), "error # NULL result in a non-nullable column REF");
        QCOMPARE(table(), rows);
    }

    void appendsByTheHeadersThatTheColumnsCameFrom()
    {
        save("Price $,Price €\n5,7\n");
        check(imported(), "PRICE:0,PRICE_2:0 / 5|7");
        save("Price €,Price $\n70,50\n");
        check(imported("MODE = APPEND"), "PRICE:0,PRICE_2:0 / 5|7 / 50|70");
        m_engine.run("ALTER TABLE t RENAME COLUMN price TO price_old");
        m_engine.run("ALTER TABLE t ADD COLUMN price INT");
        save("Price $,Price €\n1,2\n");
        check(
            imported("MODE = APPEND"),
            "PRICE_OLD:0,PRICE_2:0,PRICE:0 / 5|7|NULL / 50|70|NULL / NULL|2|1 # PRICE_OLD is not");
        m_engine.run(R"(CREATE OR REPLACE TABLE t ("a b" INT, "a_b" INT))");
        save("a_b,a b\n1,2\n");
        check(imported("MODE = APPEND"), "a b:0,a_b:0 / 2|1");
        m_engine.run(R"(ALTER TABLE t ADD COLUMN "name" INT, name INT)");
        save("name,NAME,a_b,a b\n3,4,5,6\n");
        check(imported("MODE = APPEND"), "a b:0,a_b:0,name:0,NAME:0 / 2|1|NULL|NULL / 6|5|3|4");
        save("A-B\n1\n");
        check(imported("MODE = APPEND"), "error # fits several columns");
    }

    // Long values make the file take several batches, of which the last fails.
    void failureLeavesNothing()
    {
        m_engine.run("CREATE OR REPLACE TABLE t (n INT CHECK (n > 0), note VARCHAR)");
        m_engine.run("BEGIN");
        m_engine.run("INSERT INTO t VALUES (7, 'mine')");
        save("n,note\n" + ("1," + QByteArray(10'000, 'x') + "\n").repeated(1000) + "-1,last\n");
        check(imported("MODE = APPEND"), "error # CHECK");
        m_engine.run("COMMIT");
        save("n,day\n1,03/04/2026\n");
        check(imported(), "error # DATE_ORDER");
        m_engine.restart();
        QCOMPARE(table(), "N:0,NOTE / 7|mine");
    }

    void appendCanBeRolledBack()
    {
        m_engine.run("CREATE OR REPLACE TABLE t (n INT)");
        m_engine.run("BEGIN");
        save("n\n123456789012345678901234567890\n");
        check(imported("MODE = APPEND"), "N:0 / 123456789012345678901234567890");
        m_engine.run("ROLLBACK");
        QCOMPARE(table(), "N:0");
    }

    void explainsWithoutImporting()
    {
        save("Due on\n03/04/2026\n");
        m_engine.run("EXPLAIN IMPORT " + quoteText(path()) + " INTO other");
        QCOMPARE(m_engine.run(R"(SELECT "kind", "name", "value", "sample"[0]::VARCHAR FROM )"
                              R"(TABLE(RESULT_SCAN(LAST_QUERY_ID())) WHERE "kind" <> 'SETTING')"),
                 (test::TextRows{{"COLUMN", "DUE_ON", "DATE", "2026-04-03"},
                                 {"QUESTION", "DATE_ORDER", "03/04/2026", "NULL"}}));
        QVERIFY(m_engine.execute("SELECT * FROM other").failure);
    }
};

void ImportTest::addDialects()
{
    const QString two = "NAME,N:0 / a|1 / b|2";
    add("semicolons and CR LF", "name;n\r\na;1\r\nb;2", two);
    add("tabs and CR", "name\tn\ra\t1\rb\t2\r", two);
    add("bars and spaces", "name | n\n a | 1 \n   \nb | 2\n\x1A", two);
    add("byte-order mark", "\xEF\xBB\xBF\"name\",\"n\"\n\"a\",\"1\"\n\"b\",\"2\"\n", two);
    add("sep line", "sep=:\nname:n\na:1\nb:2\n", two);
    add("UTF-16", QByteArray("\xFF\xFEn\0\n\0001\0", 8), "N:0 / 1");
    add("UTF-16 without a mark", QByteArray("\0n\0\n\0001", 6), "N:0 / 1");
    add("quotes", "a,n\n\"x, \"\"y\"\"\r\nz\",1\n5\" nail,2\n",
        "A,N:0 / x, \"y\"\nz|1 / 5\" nail|2");
    add("backslashes", "a,n\n\"x \\\"y\\\" z\",1\n", "A,N:0 / x \"y\" z|1");
    add("a path", "a,n\n\"C:\\temp\\\",1\nD:\\,2\n", "A,N:0 / C:\\temp\\|1 / D:\\|2");
    add("open quote", "a,n\nx,1\n\"y,2\nz,3\n", "error # line 3 has a quote");
    add("open quote as data", "a,n\n\"y,2\n", "A,N:0 / \"y|2", "QUOTE = NONE");
    add("extra field", "a,n\nx,1\ny,z,2\n", "error # line 3 has 3 fields, but the header has 2");
    add("short row", "a,n,m\nx,1,2\ny,3\n", "A,N:0,M:0 / x|1|2 / y|3|NULL # end early");
    add("one column of decimals", "price\n1,5\n12,25\n", "PRICE:2 / 1.50 / 12.25");
    add("one column of names", "who\nLee, Ann\nRoy, Bo\n", "WHO / Lee, Ann / Roy, Bo # header");
    const auto word = [](const char* name, const QByteArray& bytes, const QString& read) {
        add(name, "w,n\n" + bytes + ",1\n", "W,N:0 / " + read + "|1 # not in UTF-8");
    };
    word("Windows, French",
         "cr\xE8me br\xFBl\xE9"
         "e \x80",
         "crème brûlée €");
    word("Windows, Spanish",
         "Espa\xF1"
         "a",
         "España");
    word("Windows, Polish",
         "\xA3\xF3"
         "d\x9F",
         "Łódź");
    word("Windows, Polish with shared bytes", "Gda\xF1sk", "Gdańsk");
    word("Mac", "Z\x9Frich caf\x8E", "Zürich café");
    word("DOS", "Z\x81rich caf\x82", "Zürich café");
    word("Cyrillic", "\xCC\xEE\xF1\xEA\xE2\xE0", "Москва");
    word("Big5", "\xA5\x78\xA5\x5F\xA5\xAB", "台北市");
    word("Shift JIS", "\x93\x8C\x8B\x9E\x93\x73", "東京都");
    add("encoding given", "w,n\ncr\xE8me,1\n", "W,N:0 / crčme|1", "ENCODING = 'windows-1250'");
    add("damaged UTF-8", "w\nété\nçà\nb\xE9\n", "error # line 4 has bytes");
    add("loose accents", "w,n\ne\u0301,1\n", "W,N:0 / é|1");
    add("empty", "", "error # the file is empty");
    add("JSON", "[\n {\"a\": 1,\n \"b\": 2}]", "error # TYPE = JSON");
    add("old workbook", "\xD0\xCF\x11\xE0....", "error # Save it as .xlsx");
    add("unknown option", "n\n1\n", "error # SEPARATOR", "SEPERATOR = ';'");
}

void ImportTest::addLayouts()
{
    const QString two = "NAME,N:0 / a|1 / b|2";
    add("title", "Sales,\n,\nname,n\na,1\n,\nb,2\n,\n", two + " # starts at line 3");
    add("comments", "# From: shop, Paris\n# On: Monday\nname,n\na,1\nb,2\n", two + " # line 3");
    add("title given", "\"Sales\nx,y\nname,n\na,1\nb,2\n", two, "SKIP_ROWS = 2");
    add("bank", "Account;123;EUR\nOwner;Ann;\n\nDay;Text;Sum;Left\n2026-01-31;Rent;-5,00;1,00\n",
        "DAY:DATE,TEXT,SUM:2,LEFT:2 / 2026-01-31|Rent|-5.00|1.00 # starts at line 4");
    add("wide title", "Sales,of,May,\nname,x,y,z\na,1,2,3\nb,1,2,3\n",
        "NAME,X:0,Y:0,Z:0 / a|1|2|3 / b|1|2|3 # line 2");
    add("margins", ",name,n,\n,a,1,\n,b,2,\n", two);
    add("no header", "a,1\nb,2\n", "C1,C2:0 / a|1 / b|2 # no header");
    add("no header, sparse", "a,,,1\nb,x,y,2\n",
        "C1,C2,C3,C4:0 / a|NULL|NULL|1 / b|x|y|2 # no header");
    add("only a header", "name,n\n", "NAME,N");
    add("index column", ",name,n\n0,a,1\n1,b,2\n",
        "C1:0,NAME,N:0 / 0|a|1 / 1|b|2 # C1 has no header");
    add("years", "land,2025,2026\na,1,2\n", "LAND,_2025:0,_2026:0 / a|1|2");
    add("half a header", "land,1,2,all\na,5,6,11\nb,1,1,2\n", "error # HEADER_ROWS = 1");
    add("units", "name,mass_kg,len\n,kg,cm\na,1,2\n", "NAME,MASS_KG:0,LEN_CM:0 / a|1|2 # line 2");
    add("groups", ",Q1,,Q2,\nname,buy,sell,buy,sell\na,1,2,3,4\n",
        "NAME,Q1_BUY:0,Q1_SELL:0,Q2_BUY:0,Q2_SELL:0 / a|1|2|3|4");
    add("names", "Prix (€),Order,Order #,Größe %,a,A,a_2,名稱\n1,1,1,1,1,1,1,1\n",
        "PRIX:0,ORDER_:0,ORDER_NUM:0,GROSSE_PCT:0,A:0,A_3:0,A_2:0,名稱:0 / 1|1|1|1|1|1|1|1");
    add("totals and a note", "name,n\na,1\nb,2\nTotal,3\nSource: shop\n", two + " # from line 4");
    add("totals kept", "name,n\na,1\nb,2\nTotal,3\n", two + " / Total|3", "FOOTER_ROWS = 0");
    add("a company called Total", "name,n\na,1\nb,2\nTotal,9\n",
        two + " / Total|9 # FOOTER_ROWS = 1");
    add("last row lacks a value", "name,n\na,1\nb,2\nAnn Lee,\n", two + " / Ann Lee|NULL");
    add("last row follows a line break", "name,city\nAnn Lee,\"Pa\nris\"\nCy Dee,\n",
        "NAME,CITY / Ann Lee|Pa\nris / Cy Dee|NULL", "HEADER_ROWS = 1");
    add("last row has a slip", "day,n\n2026-01-31,1\n2026-02-30,\n",
        "DAY,N:0 / 2026-01-31|1 / 2026-02-30|NULL # line 3");
    add("a query's output", "name,n\n----,--\na,1\nb,2\n\n(2 rows affected)\n", two + " # line 6");
    add("files joined", "name,n\na,1\n\xEF\xBB\xBFname,n\nb,2\n", two + " # repeats of the header");
}

void ImportTest::addValues()
{
    const auto column = [](const char* name, const QByteArray& values, const QString& expected,
                           const QString& options = {}) {
        QByteArray bytes = "v;\n" + values;
        add(name, bytes.replace('|', ";\n") + ";\n", expected, options);
    };
    column("grouped", "1.234,5|1 234|1\u202F234,5|1'234|−2|(3)|4-",
           "V:1 / 1234.5 / 1234.0 / 1234.5 / 1234.0 / -2.0 / -3.0 / -4.0");
    column("English", "1,234,567|12,34,567.5|.5|1.5E+3",
           "V:1 / 1234567.0 / 1234567.5 / 0.5 / 1500.0");
    column("thousands or decimals", "12|1,234", "error # '1,234' in column V, line 3");
    column("thousands", "1,234", "V:0 / 1234", "DECIMAL_MARK = POINT");
    column("decimals", "1,234", "V:3 / 1.234", "DECIMAL_MARK = COMMA");
    add("mark of another column", "a;b\n1.234;0,5\n", "A:0,B:1 / 1234|0.5");
    add("point between commas", "a,b\n1.234,5\n", "A:3,B:0 / 1.234|5");
    add("a list is no evidence", "a,b\n1.234,\"1,2\"\n", "error # DECIMAL_MARK");
    column("money", "$1,234|-$5|($6)|$ -", "V:0 / 1234 / -5 / -6 / 0 # only the number");
    add("pesos", "a;b\n$1.500;0,5\n", "A:0,B:1 / 1500|0.5 # only the number");
    column("two currencies", "$1|2 €", "V / $1 / 2 € # '2 €' in line 3");
    column("percent", "12,5 %|3%", "V:3 / 0.125 / 0.030 # fractions");
    column("codes", "01234|75001", "V / 01234 / 75001");
    column("telephones", "+33612345678|+48601234567", "V / +33612345678 / +48601234567");
    column("addresses", "192.168.100.200", "V / 192.168.100.200");
    column("guarded code", "=\"007\"|=\"120\"", "V / 007 / 120");
    column("kept as text", "1.10|1.2|NULL", "V / 1.10 / 1.2 / NULL", "TEXT_COLUMNS = (v)");
    column("long", "12345678901234567890.123456789012345",
           "V:15 / 12345678901234567890.123456789012345");
    column("too whole for a FLOAT", "9007199254740993|0.1234567890123",
           "V:13 / 9007199254740993.0000000000000 / 0.1234567890123");
    column("tiny", "1e-300|inf", "V:FLOAT / 1e-300 / inf");
    column("missing", "1|n/a|#N/A", "V:0 / 1 / NULL / NULL # 'n/a' in line 3 and 1 more");
    column("Namibia", "FR|NA", "V / FR / NA # header");
    column("a word among numbers", "about 1|2|3", "V / about 1 / 2 / 3 # 'about 1' in line 2");
    column("truths", "VRAI|faux|True", "V:BOOLEAN / true / false / true");
    column("day first", "03/04/2026|13/04/2026", "V:DATE / 2026-04-03 / 2026-04-13");
    column("month first", "3/4/26|4/13/26", "V:DATE / 2026-03-04 / 2026-04-13 # 1970 to 2069");
    column("either first", "01/01/2026|03/04/2026", "error # '03/04/2026' in column V, line 3");
    column("order given", "03/04/2026", "V:DATE / 2026-03-04", "DATE_ORDER = MDY");
    column("year before a month's name", "26-Jan-15", "V:DATE / 2026-01-15 # 1970 to 2069",
           "DATE_ORDER = YMD");
    column("both orders", "13/04/2026|04/13/2026", "V / 13/04/2026 / 04/13/2026 # not a date");
    column("dots", "03.04.2026", "V:DATE / 2026-04-03");
    column("no such day", "2026-01-31|2026-02-30", "V / 2026-01-31 / 2026-02-30 # '2026-02-30'");
    column("month names",
           "3-Apr-2026|April 3rd, 2026|vendredi 3 avr. 2026|3 kwietnia 2026 r.|2026年4月3日",
           "V:DATE" + QString(" / 2026-04-03").repeated(5));
    column("times", "4/13/2026 12:05 AM|2026-04-13T13:05:00.5|2026/4/13 下午 01:05:00",
           "V:TIMESTAMP_NTZ / 2026-04-13 00:05:00.000 / 2026-04-13 13:05:00.500 / 2026-04-13 "
           "13:05:00.000");
    column("offsets", "2026-04-13T13:05:00Z|2026-04-13 13:05-0330",
           "V:TIMESTAMP_TZ / 2026-04-13 13:05:00.000 +0000 / 2026-04-13 13:05:00.000 -0330");
    column("clock", "9:05|1:05 pm", "V:TIME / 09:05:00 / 13:05:00");
    column("versions", "1.2.10|1.3.11", "V / 1.2.10 / 1.3.11 # header");
    add("a rate is no date", "id,sales per day\n1,40000\n", "ID:0,SALES_PER_DAY:0 / 1|40000");
    add("numbered dates", "start date,end date,n\n20260131,46053,46053\n",
        "START_DATE:DATE,END_DATE:DATE,N:0 / 2026-01-31|2026-01-31|46053 # spreadsheet's dates");
}

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
