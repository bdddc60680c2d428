// Exported values are what they were: text stays text, and numbers keep their digits.
#include "engine/client/local_engine.h"
#include "engine/monitor/records.h"
#include "tests/support/files.h"
#include "tests/ui/suites.h"
#include "ui/worksheet/extract.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <numeric>

using namespace freshet;
using namespace freshet::ui;

class ExportTest : public QObject {
    Q_OBJECT

private:
    Extract select(const std::string& sql)
    {
        Extract all{std::make_shared<ResultSet>(monitor::query(*m_engine.connect(), sql))};
        all.rows.resize(all.result->rows.size());
        all.columns.resize(all.result->columns.size());
        std::iota(all.rows.begin(), all.rows.end(), 0);
        std::iota(all.columns.begin(), all.columns.end(), 0);
        return all;
    }

    QByteArray exported(const std::string& sql, ExportFormat format)
    {
        exportTo(path(), format, select(sql), [] {});
        return test::contentsOf(path());
    }

    [[nodiscard]] QString path() const { return m_folder.filePath("żółć"); }

    QTemporaryDir m_folder;
    client::LocalEngine m_engine{{m_folder.filePath("workspace").toStdString(), Instant()}};

private slots:
    void aWorkbookHasTypedCells()
    {
        exported("SELECT '=1+1', '007', 1.50, 1234567890123456, '2026-01-01'::DATE, TRUE, NULL, "
                 "'_x0041_', '1800-01-01'::DATE",
                 ExportFormat::Excel);
        QProcess unpack;
        unpack.setWorkingDirectory(m_folder.path());
        unpack.start("cmake", {"-E", "tar", "xf", path()});
        QVERIFY(unpack.waitForFinished() && unpack.exitCode() == 0);
        const QByteArray sheet = test::contentsOf(m_folder.filePath("xl/worksheets/sheet1.xml"));
        const QByteArray row = sheet.mid(sheet.indexOf("<row r=\"2\""));
        for (const char* cell :
             {"<t>=1+1</t>", "<t>007</t>", "<v>1.5</v>", "<t>1234567890123456</t>", "<v>46023</v>",
              "t=\"b\"><v>1</v>", "<t>_x005F_x0041_</t>", "<t>1800-01-01</t>"})
            QVERIFY2(row.contains(cell), cell);
        QVERIFY(!sheet.contains("<f>") && !row.contains("G2"));
    }

    void csvHoldsNoFormula()
    {
        QCOMPARE(
            exported(
                "SELECT -1 AS \"=a\", ' @x' b, '-2+3' c, 'x;=y' d, '' e, NULL f, 'say \"hi\"\n' g",
                ExportFormat::Csv)
                .mid(3),
            "'=a,B,C,D,E,F,G\r\n-1,' @x,'-2+3,\"x;=y\",\"\",,\"say \"\"hi\"\"\n\"\r\n");
    }

    void jsonIsExact()
    {
        QCOMPARE(
            exported(
                "SELECT 12345678901234567890.12 a, '=\"' a, [1, 'x'] b, 'NaN'::FLOAT c, NULL d",
                ExportFormat::Json),
            "[\n{\"A\": 12345678901234567890.12, \"A_2\": \"=\\\"\", \"B\": [1,\"x\"], \"C\": "
            "\"NaN\", \"D\": null}\n]\n");
    }

    void aFailedOrCancelledExportLeavesTheOldFile()
    {
        const QByteArray old = exported("SELECT 1", ExportFormat::Csv);
        const auto fails = [&](const std::string& sql, ExportFormat format, const RowTick& tick) {
            try {
                exportTo(path(), format, select(sql), tick);
                return false;
            } catch (const std::runtime_error&) {
                return test::contentsOf(path()) == old;
            }
        };
        QVERIFY(fails("SELECT REPEAT('x', 40000)", ExportFormat::Excel, [] {}));
        QVERIFY(
            fails("SELECT 2", ExportFormat::Csv, [] { throw std::runtime_error("cancelled"); }));
    }
};

static const Suite<ExportTest> suite;

#include "export_test.moc"
