// Readers and writers of files, on bytes that a SQL case cannot hold and on random text.
#include "engine/base/text.h"
#include "engine/load/copy/value_reader.h"
#include "engine/load/formats/compression.h"
#include "engine/load/formats/encoding.h"
#include "engine/load/formats/record_writer.h"
#include "engine/load/formats/records.h"
#include "tests/support/engine.h"

#include <QTest>
#include <fmt/core.h>

#include <random>

using namespace freshet;
using namespace freshet::load;

namespace {

using Lines = std::vector<std::string>;

// Gives a few bytes at a time, as a network might.
class Trickle : public ByteReader {
public:
    explicit Trickle(std::string bytes) : m_bytes(std::move(bytes)) {}
    std::size_t read(std::span<char> buffer) override
    {
        const std::size_t count =
            m_bytes.copy(buffer.data(), std::min<std::size_t>(buffer.size(), 7), m_at);
        m_at += count;
        return count;
    }

private:
    std::string m_bytes;
    std::size_t m_at = 0;
};

class Memory : public FileWriter {
public:
    explicit Memory(std::string& bytes) : m_bytes(bytes) {}
    void write(std::string_view bytes) override { m_bytes += bytes; }
    void commit() override {}

private:
    std::string& m_bytes;
};

// "line: field|field", then any fault.
Lines recordsOf(const std::string& bytes, const FileFormat& format,
                std::size_t blockSize = RecordReader::blockSize)
{
    Lines lines;
    const auto reader = openRecords(std::make_unique<Trickle>(bytes), format, blockSize);
    while (const auto block = reader->next()) {
        for (const Record& record : block->records) {
            Lines fields;
            for (const Field& field : block->fieldsOf(record))
                fields.emplace_back(field.text);
            lines.push_back(fmt::format("{}: {}{}", record.line, join(fields, "|"),
                                        record.fault ? record.fault->error.message : ""));
        }
    }
    return lines;
}

std::string failureOf(const std::string& bytes, const FileFormat& format)
try {
    (void)recordsOf(bytes, format);
    return {};
} catch (const SqlError& error) {
    return error.message + " " + error.hint;
}

std::string randomText(std::mt19937& random, const Lines& alphabet, unsigned longest)
{
    std::string text;
    for (auto count = random() % (longest + 1); count > 0; --count)
        text += alphabet[random() % alphabet.size()];
    return text;
}

std::string packed(const std::string& text, Compression compression)
{
    std::string bytes;
    const auto writer = compressed(std::make_unique<Memory>(bytes), compression);
    writer->write(text);
    writer->commit();
    return bytes;
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void recordsDoNotDependOnWhereBlocksEnd()
    {
        std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): seeded on purpose.
        const Lines alphabet{"a", ",", "\"", "\\", "\n", "\r\n", " ",
                             "|", "{", "}",  "[",  "]",  ":",    "é"};
        for (const char* options :
             {"", "FIELD_OPTIONALLY_ENCLOSED_BY = '\"' TRIM_SPACE = TRUE SKIP_HEADER = 1",
              "FIELD_OPTIONALLY_ENCLOSED_BY = '\"' ESCAPE = '\\\\' SKIP_BLANK_LINES = TRUE",
              "FIELD_DELIMITER = '||' RECORD_DELIMITER = 'a,' FIELD_OPTIONALLY_ENCLOSED_BY = '\"'",
              "FIELD_DELIMITER = NONE", "TYPE = JSON"}) {
            const FileFormat format = formatFromText(options);
            for (int round = 0; round < 200; ++round) {
                const std::string text = randomText(random, alphabet, 40);
                QVERIFY2(recordsOf(text, format, 1 + random() % 9) == recordsOf(text, format),
                         text.c_str());
            }
        }
    }

    void whatIsWrittenIsReadBack()
    {
        std::mt19937 random(2); // NOLINT(cert-msc32-c,cert-msc51-cpp): seeded on purpose.
        const Lines alphabet{"a", ",", "\"", "\\", "\n", "\r\n", " ", "'", "é"};
        for (const char* options :
             {"EMPTY_FIELD_AS_NULL = FALSE", "FIELD_OPTIONALLY_ENCLOSED_BY = '\"'",
              "FIELD_OPTIONALLY_ENCLOSED_BY = '''' ESCAPE = '\\\\' COMPRESSION = ZSTD"}) {
            const FileLayout layout{formatFromText(options),
                                    {{"A", types::text}, {"B", types::text}}};
            std::string bytes;
            Lines expected;
            const auto writer = textWriter(std::make_unique<Memory>(bytes), layout);
            std::int64_t line = 1;
            for (int row = 0; row < 500; ++row) {
                const Lines values{randomText(random, alphabet, 6),
                                   randomText(random, alphabet, 6)};
                writer->write({values[0], values[1]});
                expected.push_back(fmt::format("{}: {}", line, join(values, "|")));
                line += 1 + std::ranges::count(expected.back(), '\n');
            }
            writer->commit();
            QCOMPARE(recordsOf(bytes, layout.format, 64), expected);
        }
    }

    void quickReadingAgreesWithCasts()
    {
        std::mt19937 random(3); // NOLINT(cert-msc32-c,cert-msc51-cpp): seeded on purpose.
        const Lines samples{"2024-02-29 23:59:59.123456",
                            "2026-12-31T00:00:00",
                            "0001-01-01",
                            "-1234.50",
                            "999999999999999999",
                            "1.5e-3",
                            "-0"};
        const std::string alphabet = "0123456789-.: e+T";
        for (const Type& type :
             {types::integer, Type::number(6, 2), Type::number(38, 10), types::real, types::date,
              types::ntz, Type{TypeKind::TimestampNtz, 0, 3}, Type::text(10)}) {
            const ValueReader reader(types::text, type, {}, {});
            const Converter cast(types::text, type, TimeZone::named("UTC"));
            for (int round = 0; round < 3000; ++round) {
                std::string text = samples[random() % samples.size()];
                for (auto changes = random() % 3; changes > 0; --changes) {
                    const std::size_t at = random() % text.size();
                    text[at] = alphabet[random() % alphabet.size()];
                }
                storage::PackedRows rows;
                const std::optional<Value> expected = cast.attempt(text);
                QVERIFY2(reader.readText(text, rows) == expected.has_value(), text.c_str());
                if (!expected)
                    continue;
                const storage::PackedValue found = rows.values.at(0);
                const Value value = type.is(TypeKind::Text)    ? Value(std::string(found.text()))
                                    : type.is(TypeKind::Float) ? Value(found.real())
                                                               : Value(found.integer());
                QVERIFY2(value == *expected, text.c_str());
            }
        }
    }

    void compressedFilesMustBeWhole()
    {
        for (const Compression compression :
             {Compression::Gzip, Compression::Zstd, Compression::Deflate}) {
            const std::string bytes = packed("a,b\n", compression) + packed("c,d\n", compression);
            QCOMPARE(recordsOf(bytes, {}), (Lines{"1: a|b", "2: c|d"}));
            QVERIFY(failureOf(bytes.substr(0, bytes.size() - 2), {}).find("cut short") !=
                    std::string::npos);
        }
        QVERIFY(failureOf("a,b\n", formatFromText("COMPRESSION = GZIP")).find("GZIP") !=
                std::string::npos);
    }

    void encodingsBecomeUtf8()
    {
        using namespace std::string_literals;
        const std::string wide = "\xFF\xFE\xE9\0,\0\x42\x01\r\0\n\0"s;
        QCOMPARE(recordsOf(wide, formatFromText("ENCODING = 'UTF-16'")), Lines{"1: é|ł"});
        QCOMPARE(recordsOf(wide, formatFromText("ENCODING = 'UTF16LE'")), Lines{"1: é|ł"});
        QVERIFY(failureOf(wide, {}).find("ENCODING = 'UTF16'") != std::string::npos);
        QCOMPARE(recordsOf("\x80,\xE9", formatFromText("ENCODING = 'windows-1252'")),
                 Lines{"1: €|é"});
        QCOMPARE(recordsOf("\xEF\xBB\xBFx", {}), Lines{"1: x"});
        QVERIFY(!isUtf8(recordsOf("a\x81", formatFromText("ENCODING = 'WINDOWS1252'")).at(0)));
        QCOMPARE(withValidUtf8("a\xC0\xAF\xED\xA0\x80é"), std::string("a�����é"));
        QVERIFY(failureOf("a\rb\r", formatFromText("SKIP_HEADER = 1")).find("RECORD_DELIMITER") !=
                std::string::npos);
    }

    void formatsSurviveTheCatalog()
    {
        const FileFormat format =
            formatFromText("FIELD_DELIMITER = '\\xC2\\xA2' RECORD_DELIMITER = '\\\\136' ESCAPE = "
                           "'\\\\' NULL_IF = ('', '\\\\N', 'it''s')"
                           " FIELD_OPTIONALLY_ENCLOSED_BY = '0x27' ESCAPE_UNENCLOSED_FIELD = NONE "
                           "DATE_FORMAT = 'YYYYMMDD'");
        QCOMPARE(format.fieldDelimiter + format.recordDelimiter, std::string("¢^"));
        QVERIFY(formatFromText(formatText(format)) == format);
    }

    // Such a file is partly written by the time that its error is found.
    void largeFileIsTakenBackAlone()
    {
        const QTemporaryDir folder;
        const auto write = [&](const char* name, const QByteArray& bytes) {
            QFile file(folder.filePath(name));
            return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
        };
        const QByteArray large = ("1," + QByteArray(2000, 'x') + "\n").repeated(20000);
        QVERIFY(write("a", "10,a\n") && write("b", large + "bad,b\n") &&
                write("c", large + "99999999999999999999,c\n"));
        test::Engine engine;
        engine.run("CREATE STAGE s URL = 'file://" + folder.path().toStdString() + "/'");
        engine.run("CREATE TABLE t (n INT, s VARCHAR)");
        const char* total = "SELECT COUNT(*), SUM(n) FROM t";
        engine.run("BEGIN");
        engine.run("INSERT INTO t VALUES (5, 'before')");
        QVERIFY(engine.execute("COPY INTO t FROM @s").failure);
        QCOMPARE(engine.run(total), (test::TextRows{{"1", "5"}}));
        engine.run("COPY INTO t FROM @s ON_ERROR = SKIP_FILE");
        engine.run("COMMIT");
        engine.restart();
        QCOMPARE(engine.run(total), (test::TextRows{{"20003", "100000000000000020014"}}));
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
