#include "app/printer.h"

#include "app/platform.h"
#include "app/text_table.h"
#include "engine/base/text.h"
#include "engine/base/value_text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cstdio>
#include <system_error>

namespace freshet::app {
namespace {

void write(std::FILE* stream, std::string_view text)
{
    if (std::fwrite(text.data(), 1, text.size(), stream) != text.size() || std::fflush(stream) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

// NULL is nothing at all, so empty text takes quotes.
std::string csvField(const std::string& text)
{
    const bool plain = !text.empty() && text.find_first_of(",\"\r\n") == std::string::npos &&
                       trimmed(text).size() == text.size();
    return plain ? text : quoteName(text);
}

std::string csv(const ResultSet& result)
{
    std::vector<std::string> fields;
    fields.reserve(result.columns.size());
    for (const ResultColumn& column : result.columns)
        fields.push_back(csvField(column.name));
    std::string out = join(fields, ",") + '\n';
    for (const Row& row : result.rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const Type& type = result.columns[i].type;
            fields[i] = isNull(row[i]) ? "" : csvField(displayText(row[i], type, result.settings));
        }
        out.append(join(fields, ",")) += '\n';
    }
    return out;
}

std::string json(const client::Reply& reply, const std::string& place)
{
    using Json = nlohmann::ordered_json;
    Json record;
    if (reply.failure) {
        record["error"] = place + reply.failure->description;
    } else {
        const ResultSet& result = reply.result;
        record["columns"] = Json::array();
        for (const ResultColumn& column : result.columns)
            record["columns"].push_back(column.name);
        Json& rows = record["rows"] = Json::array();
        for (const Row& row : result.rows) {
            Json& values = rows.emplace_back(Json::array());
            for (std::size_t i = 0; i < row.size(); ++i) {
                const Type& type = result.columns[i].type;
                values.push_back(isNull(row[i]) ? Json()
                                                : Json(displayText(row[i], type, result.settings)));
            }
        }
        record["ms"] = std::chrono::duration<double, std::milli>(reply.elapsed).count();
    }
    if (!reply.notices.empty())
        record["notices"] = reply.notices;
    return record.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string table(const client::Reply& reply)
{
    const std::optional<std::size_t> width = platform::terminalWidth();
    std::string out = textTable(reply.result, width);
    // Redirected output leaves the time out, so that two runs compare equal.
    if (width) {
        const std::size_t rows = reply.result.rows.size();
        out += fmt::format("{} row{} in {:.3f} s\n", rows, rows == 1 ? "" : "s",
                           std::chrono::duration<double>(reply.elapsed).count());
    }
    return out;
}

} // namespace

void printOutput(std::string_view text)
{
    write(stdout, text);
}

void printDiagnostic(std::string_view text)
{
    write(stderr, text);
}

void printNotice(std::string_view text)
{
    printDiagnostic(fmt::format("Notice: {}\n", text));
}

void Printer::print(const client::Reply& reply, std::string_view file)
{
    const std::string place = file.empty() ? "" : fmt::format("{}: ", file);
    for (const std::string& notice : reply.notices)
        printNotice(place + notice);
    if (m_format == Format::JsonLines)
        return printOutput(json(reply, place) + '\n');

    if (reply.failure)
        printDiagnostic(fmt::format("Error: {}{}\n", place, reply.failure->description));
    if (m_format == Format::Json) {
        printOutput((m_hasPrinted ? ",\n" : "[\n") + json(reply, place));
    } else if (reply.failure || reply.result.columns.empty()) {
        return;
    } else {
        printOutput(m_hasPrinted ? "\n" : "");
        printOutput(m_format == Format::Csv ? csv(reply.result) : table(reply));
    }
    m_hasPrinted = true;
}

void Printer::finish()
{
    if (m_format == Format::Json)
        printOutput(m_hasPrinted ? "\n]\n" : "[]\n");
}

} // namespace freshet::app
