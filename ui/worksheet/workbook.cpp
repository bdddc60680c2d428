#include "ui/worksheet/workbook.h"

#include "engine/base/calendar.h"
#include "engine/base/text.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <xlsxwriter.h>

#include <algorithm>
#include <map>

namespace freshet::ui {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Workbook)
};

// Excel counts days from 1900, wrongly until the March of that year.
constexpr double epochDay = 25'569;
constexpr double firstDay = 61;
constexpr double endDay = 2'958'466;

void check(lxw_error error)
{
    const auto tooMuch = [](const QString& cause) {
        return std::runtime_error(
            (cause + ' ' + Text::tr("Export to CSV or JSON instead.")).toStdString());
    };
    if (error == LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE)
        throw tooMuch(Text::tr("The result has more rows or columns than a workbook holds."));
    if (error == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED)
        throw tooMuch(Text::tr("A value is longer than a workbook’s cell holds."));
    if (error != LXW_NO_ERROR)
        throw std::runtime_error(lxw_strerror(error));
}

// In a workbook _x0041_ stands for a character, which is also the way to write a NUL.
std::string escaped(const std::string& text)
{
    static const QRegularExpression escape("_(?=x[0-9A-Fa-f]{4}_)");
    if (text.find("_x") == std::string::npos && text.find('\0') == std::string::npos)
        return text;
    return QString::fromStdString(text)
        .replace(escape, "_x005F_")
        .replace(QChar(0), "_x0000_")
        .toStdString();
}

// Nothing for a value that Excel has no date for, such as one with a time zone.
std::optional<double> serialOf(const Value& value, const Type& type)
{
    const auto* count = std::get_if<Int128>(&value);
    if (count && type.is(TypeKind::Time))
        return static_cast<double>(*count) / microsPerDay;
    if (!count || !(type.is(TypeKind::Date) || type.is(TypeKind::TimestampNtz)))
        return {};
    const double day =
        epochDay + static_cast<double>(*count) / (type.is(TypeKind::Date) ? 1 : microsPerDay);
    return day >= firstDay && day < endDay ? std::optional(day) : std::nullopt;
}

std::string patternOf(const Type& type)
{
    switch (type.kind) {
    case TypeKind::Number:
        return type.scale == 0 ? "0" : "0." + std::string(std::min(type.scale, 30), '0');
    case TypeKind::Date:
        return "yyyy-mm-dd";
    case TypeKind::Time:
        return "hh:mm:ss";
    case TypeKind::TimestampNtz:
        return "yyyy-mm-dd hh:mm:ss.000";
    default:
        return "General";
    }
}

class Workbook {
public:
    Workbook(const std::string& path, const Extract& extract) : m_extract(extract)
    {
        lxw_workbook_options options{};
        options.constant_memory = LXW_TRUE;
        m_book.reset(workbook_new_opt(path.c_str(), &options));
        m_sheet = m_book ? workbook_add_worksheet(m_book.get(), nullptr) : nullptr;
        if (!m_sheet)
            check(LXW_ERROR_CREATING_TMPFILE);
    }

    void writeHeadings()
    {
        constexpr std::size_t measuredRows = 100;
        lxw_format* bold = workbook_add_format(m_book.get());
        format_set_bold(bold);
        worksheet_freeze_panes(m_sheet, 1, 0);
        lxw_col_t x = 0;
        for (const int column : m_extract.columns) {
            const std::string& name = m_extract.column(column).name;
            std::size_t width = characterCount(name);
            for (std::size_t i = 0; i < std::min(measuredRows, m_extract.rows.size()); ++i)
                width = std::max(width, characterCount(m_extract.text(m_extract.rows[i], column)));
            worksheet_set_column(m_sheet, x, x,
                                 std::clamp(static_cast<double>(width) + 3, 10.0, 60.0), nullptr);
            check(worksheet_write_string(m_sheet, 0, x++, escaped(name).c_str(), bold));
        }
    }

    void writeRow(lxw_row_t y, int row)
    {
        lxw_col_t x = 0;
        for (const int column : m_extract.columns)
            check(writeCell(y, x++, row, column));
    }

    void close() { check(workbook_close(m_book.release())); }

private:
    lxw_error writeCell(lxw_row_t y, lxw_col_t x, int row, int column)
    {
        const Value& value = m_extract.value(row, column);
        const Type& type = m_extract.column(column).type;
        if (isNull(value))
            return LXW_NO_ERROR;
        if (const auto* truth = std::get_if<bool>(&value))
            return worksheet_write_boolean(m_sheet, y, x, *truth, nullptr);
        std::optional<double> number = serialOf(value, type);
        if (m_extract.isSpreadsheetNumber(row, column))
            number = QByteArray::fromStdString(m_extract.text(row, column)).toDouble();
        if (number)
            return worksheet_write_number(m_sheet, y, x, *number, format(patternOf(type)));
        return worksheet_write_string(m_sheet, y, x, escaped(m_extract.text(row, column)).c_str(),
                                      format("@"));
    }

    lxw_format* format(const std::string& pattern)
    {
        lxw_format*& made = m_formats[pattern];
        if (!made) {
            made = workbook_add_format(m_book.get());
            format_set_num_format(made, pattern.c_str());
        }
        return made;
    }

    const Extract& m_extract;
    // Closing is the only way to let go of the library's temporary files.
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> m_book{nullptr, workbook_close};
    lxw_worksheet* m_sheet = nullptr;
    std::map<std::string, lxw_format*> m_formats;
};

} // namespace

void writeWorkbook(QIODevice& file, const Extract& extract, const RowTick& tick)
{
    if (extract.rows.size() >= LXW_ROW_MAX || extract.columns.size() > LXW_COL_MAX)
        check(LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE);
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw std::runtime_error(folder.errorString().toStdString());
    QFile written(folder.filePath("result.xlsx"));
    Workbook book(written.fileName().toStdString(), extract);
    book.writeHeadings();
    lxw_row_t y = 0;
    for (const int row : extract.rows) {
        tick();
        book.writeRow(++y, row);
    }
    book.close();
    tick();
    if (!written.open(QIODevice::ReadOnly))
        throw std::runtime_error(written.errorString().toStdString());
    file.write(written.readAll());
}

} // namespace freshet::ui
