// Users' files: what COPY cuts into records, what import reads, and Iceberg's metadata.
#include "engine/load/formats/records.h"
#include "engine/load/iceberg/avro.h"
#include "engine/load/iceberg/foreign_table.h"
#include "engine/load/iceberg/inventory.h"
#include "engine/load/import/importer.h"
#include "engine/load/store/folder_store.h"
#include "tests/fuzz/target.h"

#include <QTemporaryDir>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <zip.h>

#include <fstream>

namespace freshet::fuzz {
namespace {

using load::iceberg::Json;

std::filesystem::path scratch()
{
    static const QTemporaryDir folder;
    return folder.path().toStdU16String();
}

void save(const std::string& name, std::string_view bytes)
{
    std::ofstream(scratch() / name, std::ios::binary) << bytes;
}

// Nothing for a file that cannot be read to its end.
std::optional<Inputs> recordsOf(std::string_view bytes, const load::FileFormat& format,
                                std::size_t blockSize)
{
    Inputs found;
    const bool whole = attempt([&] {
        const auto reader =
            load::openRecords(load::readerOf(std::string(bytes)), format, blockSize);
        while (const auto block = reader->next()) {
            for (const load::Record& record : block->records) {
                found.push_back(std::to_string(record.line) +
                                (record.fault ? record.fault->error.message : ""));
                for (const load::Field& field : block->fieldsOf(record))
                    found.emplace_back(field.text);
            }
        }
    });
    return whole ? std::optional(found) : std::nullopt;
}

// A format's options, then a file.
void takeRecords(std::string_view input)
{
    const load::FileFormat format = load::formatFromText(takeLine(input));
    require(load::formatFromText(load::formatText(format)) == format,
            "a format changes when it is stored");
    // Where header lines end is judged from the first block, if records are not lines.
    const bool guessesHeader = format.skipHeader > 0 && format.recordDelimiter != "\n";
    if (format.type != load::FileType::Parquet && !guessesHeader) { // Parquet is DuckDB's to read.
        require(recordsOf(input, format, 3) ==
                    recordsOf(input, format, load::RecordReader::blockSize),
                "a file's records depend on where its blocks end");
    }
}

Inputs recordSeeds()
{
    const Inputs formats{
        "TYPE = CSV",
        "TYPE = CSV FIELD_OPTIONALLY_ENCLOSED_BY = '\"' SKIP_HEADER = 1 TRIM_SPACE = TRUE",
        R"(TYPE = CSV FIELD_OPTIONALLY_ENCLOSED_BY = '"' ESCAPE = '\\' MULTI_LINE = FALSE PARSE_HEADER = TRUE)",
        "TYPE = CSV FIELD_DELIMITER = ',,' RECORD_DELIMITER = '1,' ESCAPE_UNENCLOSED_FIELD = NONE",
        "TYPE = CSV ENCODING = 'UTF16LE' SKIP_BLANK_LINES = TRUE NULL_IF = ('', 'x')",
        "TYPE = CSV ENCODING = 'SHIFTJIS' FIELD_DELIMITER = NONE COMPRESSION = NONE",
        "TYPE = CSV COMPRESSION = RAW_DEFLATE"};
    Inputs seeds;
    for (const std::string& file : casesOf({"file"})) {
        if (file.starts_with('{') || file.starts_with('[')) {
            seeds.push_back("TYPE = JSON\n" + file);
            seeds.push_back("TYPE = JSON STRIP_OUTER_ARRAY = TRUE MULTI_LINE = FALSE\n" + file);
        } else {
            seeds.push_back(formats[seeds.size() % formats.size()] + '\n' + file);
        }
    }
    return seeds;
}

// A line for each of these parts.
void saveWorkbook(std::string_view lines)
{
    std::filesystem::remove(scratch() / "sheet");
    zip_t* archive = zip_open(load::pathText(scratch() / "sheet").c_str(), ZIP_CREATE, nullptr);
    for (const char* name : {"xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/styles.xml",
                             "xl/workbook.xml", "xl/_rels/workbook.xml.rels"}) {
        const std::string_view part = takeLine(lines);
        const zip_int64_t index =
            zip_file_add(archive, name, zip_source_buffer(archive, part.data(), part.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    }
    require(zip_close(archive) == 0, "a workbook cannot be saved");
}

// A text file, or the parts of a workbook.
void takeSheet(std::string_view input)
{
    if (input.starts_with("<worksheet"))
        saveWorkbook(input);
    else
        save("sheet", input);
    const Cancellation cancellation;
    const load::importing::Importer importer(scratch() / "sheet", {}, {}, cancellation);
    if (!importer.findings().questions.empty())
        return;
    std::int64_t rows = 0;
    require(attempt([&] {
                importer.read([&](const ResultSet& some) { rows += std::ssize(some.rows); });
            }),
            "a file that passed its survey is refused");
    require(rows == importer.rowCount(), "a file has other rows than its survey counted");
}

Inputs sheetSeeds()
{
    Inputs seeds = casesOf({"file"});
    seeds.emplace_back(
        "\xEF\xBB\xBFsep=;\r\nSales, 2026\r\n\r\nDay;Sum;Share;At\r\n31.01.2026;\"1.234,50 "
        "\xE2\x82\xAC\";5 %;9:30 PM\r\n"
        "1. Feb 26;(7,00);n/a;23:59:59\r\nTotal;1.227,50;;\r\n");
    seeds.emplace_back("id\tdate\tpaid\twhen\n007\t46053\tyes\t2026-01-31T12:00:00+01:00\n1.2E+"
                       "10\t46054.5\tno\tJan 5, 2026 1:02\n");
    seeds.emplace_back(
        R"(<worksheet><cols><col min="3" max="3" hidden="1"/></cols><sheetData><row r="1"><c r="A1" t="s"><v>0</v></c>)"
        R"(<c r="B1" t="inlineStr"><is><t>day</t></is></c><c r="D1" t="str"><v>ok</v></c></row><row r="3"><c s="2"><f>1+1</f><v>2.5</v></c>)"
        R"(<c s="1"><v>46053.5</v></c><c r="D3" t="b"><v>1</v></c></row><row><c t="e"><v>#N/A</v></c><c t="d"><v>2026-01-31</v></c></row>)"
        R"(</sheetData><mergeCells><mergeCell ref="B1:C1"/></mergeCells></worksheet>)"
        "\n"
        R"(<sst><si><r><t>i_x000D_</t></r><r><t>d</t></r></si></sst>)"
        "\n"
        R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[h]:mm;00000"/></numFmts>)"
        R"(<cellXfs><xf numFmtId="0"/><xf numFmtId="22"/><xf numFmtId="164"/></cellXfs></styleSheet>)"
        "\n"
        R"(<workbook xmlns:r="r"><workbookPr date1904="0"/><sheets><sheet name="A" r:id="1"/></sheets></workbook>)"
        "\n"
        R"(<Relationships><Relationship Id="1" Type="/worksheet" Target="worksheets/sheet1.xml"/>)"
        R"(<Relationship Id="2" Type="/sharedStrings" Target="sharedStrings.xml"/>)"
        R"(<Relationship Id="3" Type="/styles" Target="styles.xml"/></Relationships>)");
    return seeds;
}

// A table's metadata, then one Avro file that serves as its manifest list and as its manifest.
void takeIceberg(std::string_view input)
{
    const std::string_view metadata = takeLine(input);
    (void)load::iceberg::parseInventory(std::string(metadata));
    save("metadata.json", metadata);
    save("list.avro", input);
    const Cancellation cancellation;
    const load::iceberg::ForeignTable table(load::ownFolderStore(scratch()), "s3://lake/",
                                            "metadata.json", cancellation);
    attempt([&] { (void)table.nameMapping(); });
    attempt([&] { (void)table.field(3); });
    (void)table.files(table.source().snapshot);
}

Inputs icebergSeeds()
{
    const std::string metadata =
        Json::parse(R"json({"format-version": 2, "location": "s3://lake/", "current-schema-id": 0,
        "schemas": [{"schema-id": 0, "fields": [{"id": 1, "name": "n", "required": true, "type": "decimal(9, 2)"},
            {"id": 2, "name": "m", "required": false, "type": {"type": "list", "element-id": 3, "element": "fixed[16]"}}]}],
        "partition-specs": [{"spec-id": 0, "fields": [{"transform": "identity", "source-id": 1}]}],
        "properties": {"schema.name-mapping.default": "[{\"field-id\": 1, \"names\": [\"n\"]}]"},
        "current-snapshot-id": 5, "snapshots": [{"snapshot-id": 5, "manifest-list": "s3://lake/list.avro"}]})json")
            .dump();
    const Json schema = Json::parse(R"({"type": "record", "name": "entry", "fields": [
        {"name": "manifest_path", "type": "string"}, {"name": "partition_spec_id", "type": "int"},
        {"name": "existing_rows_count", "type": "long"}, {"name": "added_rows_count", "type": "long"},
        {"name": "status", "type": "int"}, {"name": "sequence_number", "type": ["null", "long"]},
        {"name": "data_file", "type": {"type": "record", "name": "file", "fields": [
            {"name": "file_format", "type": "string"}, {"name": "file_path", "type": "string"},
            {"name": "record_count", "type": "long"}, {"name": "partition", "type": {"type": "map", "values": "string"}},
            {"name": "equality_ids", "type": {"type": "array", "items": "int"}}]}}]})");
    const Json entry =
        Json::parse(R"({"manifest_path": "s3://lake/list.avro", "partition_spec_id": 0,
        "existing_rows_count": 1, "added_rows_count": 2, "status": 1, "sequence_number": 4, "data_file": {
        "file_format": "PARQUET", "file_path": "s3://lake/a", "record_count": 3, "partition": {"n": "1"}, "equality_ids": [1]}})");
    load::iceberg::Inventory inventory;
    inventory.snapshots.resize(1);
    inventory.batches.push_back({.data = {{"a", 1, 2, 3, 4}}});
    return {metadata + '\n' + load::iceberg::avroFile(schema, {}, {entry, entry}),
            load::iceberg::inventoryText(inventory)};
}

} // namespace

const Target recordsTarget{"records", takeRecords, recordSeeds};
const Target importTarget{"import", takeSheet, sheetSeeds};
const Target icebergTarget{"iceberg", takeIceberg, icebergSeeds};

} // namespace freshet::fuzz
