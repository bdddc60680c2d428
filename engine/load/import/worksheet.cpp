// The cells of one sheet of a workbook.
#include "engine/base/calendar.h"
#include "engine/base/text.h"
#include "engine/load/import/workbook.h"
#include "engine/load/import/xml_stream.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace freshet::load::importing {
namespace {

using Kind = CellStyle::Kind;

constexpr std::size_t mostColumns = 16'384;

struct Address {
    std::size_t column = 0; // From 0.
    std::int64_t row = 0;
};

Address addressOf(QStringView name)
{
    std::size_t column = 0;
    for (; !name.isEmpty() && name[0].isLetter() && column <= mostColumns; name = name.mid(1))
        column = column * 26 + (name[0].toUpper().unicode() - u'A' + 1);
    return {std::clamp<std::size_t>(column, 1, mostColumns) - 1, name.toLongLong()};
}

std::string clockText(std::int64_t millis)
{
    return fmt::format("{:02}:{:02}:{:02}", millis / 3'600'000, millis / 60'000 % 60,
                       millis / 1000 % 60) +
           (millis % 1000 == 0 ? "" : fmt::format(".{:03}", millis % 1000));
}

Cell temporalCell(double serial, Kind kind, bool from1904)
{
    constexpr std::int64_t millisPerDay = microsPerDay / 1000;
    const std::int64_t millis = std::llround(serial * millisPerDay);
    if (kind == Kind::Duration || (millis < millisPerDay && !(from1904 && kind == Kind::Date)))
        return {clockText(millis), true};
    // Excel counts a 29 February 1900, which never was.
    const std::int64_t days = millis / millisPerDay;
    const CivilDate date = civilDate(
        days + (from1904 ? dayNumber(1904, 1, 1) : dayNumber(1899, 12, days > 60 ? 30 : 31)));
    const std::int64_t time = millis % millisPerDay;
    return {fmt::format("{:04}-{:02}-{:02}", date.year, date.month, date.day) +
                (time == 0 ? "" : " " + clockText(time)),
            true};
}

Cell numberCell(const QString& stored, const CellStyle& style, bool from1904)
{
    constexpr double lastDay = 2'958'466;
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    std::string text = stored.trimmed().toStdString();
    if (!isNumber)
        return {text};
    if (style.kind != Kind::Number && number >= 0 && number < lastDay)
        return temporalCell(number, style.kind, from1904);
    if (!std::ranges::all_of(text, isDigit)) // A spreadsheet shows 15 digits; the rest is noise.
        return {fmt::format("{:.15g}", number), true};
    if (text.size() < style.leastDigits)
        return {text.insert(0, style.leastDigits - text.size(), '0')};
    return {text, true};
}

// The last row of each range that is merged downwards, by the row and column of its first cell.
using Merges = std::map<std::pair<std::int64_t, std::size_t>, std::int64_t>;

// They are listed after the cells, so the bytes are searched rather than parsed twice.
Merges readMerges(ByteReader& part)
{
    constexpr std::string_view mark = "mergeCell ref=\"";
    constexpr std::size_t longestEntry = 48;
    Merges merges;
    std::string buffer(std::size_t{1} << 16, '\0');
    std::string text;
    while (const std::size_t count = part.read(buffer)) {
        text.erase(0, text.size() - std::min(text.size(), longestEntry)).append(buffer, 0, count);
        for (std::size_t at = 1; (at = text.find(mark, at)) != std::string::npos; ++at) {
            const std::size_t end = text.find('"', at + mark.size());
            if (end == std::string::npos || (text[at - 1] != '<' && text[at - 1] != ':'))
                continue;
            const QString range =
                QString::fromStdString(text.substr(at + mark.size(), end - at - mark.size()));
            const Address first = addressOf(range.section(':', 0, 0));
            const Address last = addressOf(range.section(':', 1));
            if (last.row > first.row)
                merges[{first.row, first.column}] = last.row;
        }
    }
    return merges;
}

class Worksheet final : public Sheet {
public:
    Worksheet(std::shared_ptr<const Workbook> workbook, std::string part, std::int64_t skipRows)
        : m_workbook(std::move(workbook)), m_part(std::move(part)), m_skipRows(skipRows),
          m_merges(readMerges(*m_workbook->archive->open(m_part)))
    {
    }

    void read(const Visit& visit) const override
    {
        std::int64_t line = 0;
        Spanning spanning;
        for (XmlStream xml(*m_workbook->archive, m_part); xml.next();) {
            if (!xml.starts(u"row"))
                continue;
            line = std::max<std::int64_t>(line + 1, xml.attribute(u"r").toLongLong());
            SheetRow row = readRow(xml, line);
            if (row.cells.empty())
                continue;
            fillMerged(row, spanning);
            if (line > m_skipRows && !visit(std::move(row)))
                return;
        }
    }

    std::optional<std::string> separator() const override { return std::nullopt; }

private:
    using Spanning = std::map<std::size_t, std::pair<Cell, std::int64_t>>;

    static void put(SheetRow& row, std::size_t column, Cell cell)
    {
        row.cells.resize(std::max(row.cells.size(), column + 1));
        row.cells[column] = std::move(cell);
    }

    // A label that spans rows belongs to each. A number does not, or a sum would count it again.
    void fillMerged(SheetRow& row, Spanning& spanning) const
    {
        std::erase_if(spanning, [&](const auto& entry) { return entry.second.second < row.line; });
        for (const auto& [column, span] : spanning) {
            if (row.at(column).text.empty())
                put(row, column, span.first);
        }
        for (auto merge = m_merges.lower_bound({row.line, 0});
             merge != m_merges.end() && merge->first.first == row.line; ++merge) {
            const Cell& cell = row.at(merge->first.second);
            if (!cell.typed || cell.text.find('-', 1) == 4)
                spanning[merge->first.second] = {cell, merge->second};
        }
    }

    SheetRow readRow(XmlStream& xml, std::int64_t line) const
    {
        SheetRow row{line};
        for (std::size_t column = 0; xml.next() && !xml.ends(u"row");) {
            if (!xml.starts(u"c"))
                continue;
            const QString name = xml.attribute(u"r");
            column = name.isEmpty() ? column : addressOf(name).column;
            std::optional<Cell> cell = readCell(xml);
            if (!cell) {
                row.fault.emplace(ErrorCode::BadData,
                                  fmt::format("cell {} has a formula that was never calculated",
                                              name.toStdString()),
                                  Span(), "Open the workbook in a spreadsheet, and save it again.");
                cell = Cell{"="};
            }
            if (!cell->text.empty())
                put(row, column, std::move(*cell));
            ++column;
        }
        return row;
    }

    // Nothing for a formula without its result.
    std::optional<Cell> readCell(XmlStream& xml) const
    {
        const QString type = xml.attribute(u"t");
        const std::size_t style = xml.attribute(u"s").toUInt();
        QString stored;
        bool formula = false;
        Cell cell;
        while (xml.next() && !xml.ends(u"c")) {
            formula = formula || xml.starts(u"f");
            if (xml.starts(u"v"))
                stored = xml.text();
            else if (xml.starts(u"is"))
                cell.text = tidied(xml.richText());
        }
        if (stored.isEmpty())
            return formula && type != "str" && type != "inlineStr" ? std::nullopt
                                                                   : std::optional(cell);
        if (type == "s") {
            if (stored.toUInt() >= m_workbook->strings.size())
                throw SqlError(ErrorCode::BadData, "the workbook is damaged: a text is missing");
            return Cell{m_workbook->strings[stored.toUInt()]};
        }
        if (type == "b")
            return Cell{stored == "1" || stored == "true" ? "TRUE" : "FALSE", true};
        if (type == "d") // Its Z is a formality: a workbook has no time zone.
            return Cell{stored.remove('Z').toStdString(), true};
        if (!type.isEmpty() && type != "n")
            return Cell{tidied(unescaped(stored))};
        return numberCell(
            stored, style < m_workbook->styles.size() ? m_workbook->styles[style] : CellStyle(),
            m_workbook->from1904);
    }

    std::shared_ptr<const Workbook> m_workbook;
    std::string m_part;
    std::int64_t m_skipRows;
    Merges m_merges;
};

} // namespace

std::unique_ptr<Sheet> openWorksheet(std::shared_ptr<const Workbook> workbook, std::string part,
                                     std::int64_t skipRows)
{
    return std::make_unique<Worksheet>(std::move(workbook), std::move(part), skipRows);
}

} // namespace freshet::load::importing
