#include "ui/worksheet/extract.h"

#include "engine/base/text.h"
#include "engine/base/value_text.h"
#include "ui/widgets/grid_model.h"
#include "ui/worksheet/workbook.h"

#include <QSaveFile>
#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

namespace freshet::ui {
namespace {

// Writes lines of fields, in which text can never pass for a formula.
class Delimited {
public:
    Delimited(const Extract& extract, char separator) : m_extract(extract), m_separator(separator)
    {
    }

    std::string headings()
    {
        std::vector<std::string> fields;
        for (const int column : m_extract.columns)
            fields.push_back(quoted(guarded(m_extract.column(column).name)));
        return join(fields, {&m_separator, 1});
    }

    // NULL is nothing at all, so empty text takes quotes.
    std::string line(int row)
    {
        std::vector<std::string> fields;
        for (const int column : m_extract.columns) {
            const std::string text = m_extract.text(row, column);
            const Type& type = m_extract.column(column).type;
            const bool bare = isNull(m_extract.value(row, column)) || type.isNumeric();
            fields.push_back(bare ? text : quoted(guarded(text)));
        }
        return join(fields, {&m_separator, 1});
    }

    [[nodiscard]] std::int64_t guardedCount() const { return m_guarded; }

private:
    std::string guarded(const std::string& text)
    {
        if (!passesForFormula(text))
            return text;
        ++m_guarded;
        return '\'' + text;
    }

    // Also at a semicolon, which separates fields for a spreadsheet in much of Europe.
    [[nodiscard]] std::string quoted(const std::string& text) const
    {
        const char* special = m_separator == ',' ? ",;\t\"\r\n" : "\t\"\r\n";
        const bool plain = !text.empty() && text.find_first_of(special) == std::string::npos &&
                           trimmed(text).size() == text.size();
        return plain ? text : quoteName(text);
    }

    const Extract& m_extract;
    char m_separator;
    std::int64_t m_guarded = 0;
};

void put(QIODevice& file, const std::string& text)
{
    if (file.write(text.data(), std::ssize(text)) < 0)
        throw std::runtime_error(file.errorString().toStdString());
}

std::int64_t writeCsv(QIODevice& file, const Extract& extract, const RowTick& tick)
{
    Delimited csv(extract, ',');
    put(file, "\xEF\xBB\xBF" + csv.headings() + "\r\n"); // Without the mark, Excel misreads UTF-8.
    for (const int row : extract.rows) {
        tick();
        put(file, csv.line(row) + "\r\n");
    }
    return csv.guardedCount();
}

std::string jsonString(const std::string& text)
{
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

// Numbers go in as written, since a double would round them.
std::string jsonValue(const Extract& extract, int row, int column)
{
    if (isNull(extract.value(row, column)))
        return "null";
    const Type& type = extract.column(column).type;
    const std::string text = extract.text(row, column);
    const bool literal = type.isNumeric() || type.is(TypeKind::Boolean) || type.isSemiStructured();
    return literal && nlohmann::json::accept(text) ? text : jsonString(text);
}

void writeJson(QIODevice& file, const Extract& extract, const RowTick& tick)
{
    std::set<std::string> taken;
    std::vector<std::string> keys;
    for (const int column : extract.columns) {
        std::string key = extract.column(column).name;
        for (int repeat = 2; !taken.insert(key).second; ++repeat)
            key = extract.column(column).name + '_' + std::to_string(repeat);
        keys.push_back(jsonString(key) + ": ");
    }
    put(file, "[");
    for (const int row : extract.rows) {
        tick();
        std::vector<std::string> members = keys;
        for (std::size_t i = 0; i < members.size(); ++i)
            members[i] += jsonValue(extract, row, extract.columns[i]);
        put(file, (row == extract.rows.front() ? "\n{" : ",\n{") + join(members, ", ") + "}");
    }
    put(file, "\n]\n");
}

// The first attribute is Excel's, and the second LibreOffice's.
QString htmlCell(const std::string& text, bool keptAsText)
{
    const QString content = QString::fromStdString(text).toHtmlEscaped().replace(
        '\n', "<br style='mso-data-placement:same-cell'>");
    const char* open =
        keptAsText ? R"(<td style='mso-number-format:"\@";white-space:pre-wrap' sdnum='1033;0;@'>)"
                   : "<td>";
    return open + content + "</td>";
}

} // namespace

std::string Extract::text(int row, int column) const
{
    const Value& cell = value(row, column);
    return isNull(cell) ? "" : displayText(cell, result->columns[column].type, result->settings);
}

bool Extract::isSpreadsheetNumber(int row, int column) const
{
    constexpr Int128 exact = powerOfTen(15);
    const Value& cell = value(row, column);
    if (const auto* real = std::get_if<double>(&cell))
        return std::isfinite(*real);
    const Type& type = result->columns[column].type;
    if (isNull(cell) || !type.is(TypeKind::Number))
        return false;
    Int128 digits = std::get<Int128>(cell);
    for (int scale = type.scale; scale > 0 && digits % 10 == 0; --scale)
        digits /= 10;
    return digits > -exact && digits < exact;
}

std::int64_t exportTo(const QString& path, ExportFormat format, const Extract& extract,
                      const RowTick& tick)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw std::runtime_error(file.errorString().toStdString());
    std::int64_t guarded = 0;
    if (format == ExportFormat::Excel)
        writeWorkbook(file, extract, tick);
    else if (format == ExportFormat::Csv)
        guarded = writeCsv(file, extract, tick);
    else
        writeJson(file, extract, tick);
    if (!file.commit())
        throw std::runtime_error(file.errorString().toStdString());
    return guarded;
}

Clip clipOf(const Extract& extract, bool headings)
{
    Delimited tabbed(extract, '\t');
    std::vector<std::string> lines;
    QString html = "<meta charset='utf-8'><table>";
    if (headings) {
        lines.push_back(tabbed.headings());
        html += "<tr>";
        for (const int column : extract.columns)
            html += htmlCell(extract.column(column).name, true);
        html += "</tr>";
    }
    for (const int row : extract.rows) {
        lines.push_back(tabbed.line(row));
        html += "<tr>";
        for (const int column : extract.columns) {
            const bool number = extract.isSpreadsheetNumber(row, column);
            html += htmlCell(extract.text(row, column), !number);
        }
        html += "</tr>";
    }
    // One value alone is most likely bound for a statement, and goes exactly as it is.
    if (!headings && extract.rows.size() == 1 && extract.columns.size() == 1)
        lines = {extract.text(extract.rows.front(), extract.columns.front())};
    return {QString::fromStdString(join(lines, "\n")), html + "</table>"};
}

} // namespace freshet::ui
