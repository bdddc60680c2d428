// A column has a type only if every one of its values does. Otherwise it is text, and loses
// nothing.
#include "engine/base/text.h"
#include "engine/load/import/conventions.h"
#include "engine/load/import/names.h"
#include "engine/load/import/reading.h"

#include <fmt/format.h>

#include <algorithm>

namespace freshet::load::importing {
namespace {

using Form = Reading::Form;

constexpr int doubleDigits = 17;
constexpr int mostOrdinaryDecimals = 12;

bool namesDate(const std::string& name)
{
    static const std::set<std::string> words{"DATE", "DATUM", "FECHA", "日期"};
    const std::string last = name.substr(name.rfind('_') + 1);
    return words.contains(last) || name == "DAY" ||
           (name.starts_with("DATE_") && last != "ID" && last != "KEY");
}

const Tally& rarer(const Tally& a, const Tally& b)
{
    return a.count < b.count ? a : b;
}

class ColumnChooser {
public:
    ColumnChooser(const Sheet& sheet, const ColumnProfile& column, Conventions& conventions,
                  Findings& findings, Reading& reading)
        : m_sheet(sheet), m_column(column), m_conventions(conventions), m_findings(findings),
          m_reading(reading), m_numbers(column.under(conventions.likelyMark(column)))
    {
    }

    void chooseFreely()
    {
        if (!m_column.values)
            return takeText();
        if (!m_column.notBoolean)
            return take(Form::Boolean, types::boolean);
        if (namesDate(m_reading.name) && takeNumberedDates())
            return;
        if (holdsVersions()) {
            takeText();
            return note(fmt::format("is text as in the workbook, since {} would change as a number",
                                    shown(m_numbers.endInZero)));
        }
        if (!m_numbers.misfits && m_numbers.infinities.count < m_column.values.count)
            return holdsCodes() || !numberType() ? takeText() : takeNumbers(*numberType());
        if (!timeMisfit())
            return takeTimes();
        takeText();
        const std::int64_t values = m_column.values.count;
        if (2 * m_numbers.misfits.count <= values && m_numbers.misfits && !m_numbers.codes)
            note(fmt::format("is text, since {} is not a number like the rest",
                             shown(m_numbers.misfits)));
        else if (2 * m_column.times.misfits.count <= values)
            note(fmt::format("is text, since {} is not a date or time like the rest",
                             shown(timeMisfit())));
    }

    void chooseFor(const Type& wanted)
    {
        const bool dated = wanted.is(TypeKind::Date) || wanted.isTimestamp();
        if (wanted.isNumeric()) {
            require(m_numbers.misfits, wanted);
            takeNumbersFor(wanted);
        } else if (dated && m_column.values && takeNumberedDates()) {
            return;
        } else if (dated || wanted.is(TypeKind::Time)) {
            require(timeMisfit(), wanted);
            require(dated ? m_column.times.clocks : m_column.times.dates, wanted);
            takeTimes();
            if (!m_column.values)
                m_reading.type = wanted;
            else if (wanted.is(TypeKind::Date) && m_column.times.hasTimeOfDay)
                note("is a DATE in the table, so its times of day are dropped");
            else if (wanted.is(TypeKind::TimestampNtz) && m_column.times.zoned)
                note("has no time zone in the table, so its offsets are dropped");
        } else if (wanted.is(TypeKind::Boolean)) {
            m_column.notBoolean ? take(Form::Token, types::text) : take(Form::Boolean, wanted);
        } else {
            takeText();
        }
    }

private:
    [[nodiscard]] std::string shown(const Tally& tally) const
    {
        return fmt::format("{} in {}", excerpt(tally.text), m_sheet.place(tally.line));
    }

    void note(const std::string& text) const
    {
        m_findings.notes.push_back(fmt::format("Column {} {}.", displayName(m_reading.name), text));
    }

    void require(const Tally& misfits, const Type& wanted) const
    {
        if (misfits) {
            throw SqlError(ErrorCode::BadData,
                           fmt::format("{} does not suit column {}, which is {}", shown(misfits),
                                       displayName(m_reading.name), typeName(wanted)),
                           {}, "Mend that value, or import the file as a new table.");
        }
    }

    void take(Form form, const Type& type)
    {
        m_reading.form = form;
        m_reading.type = type;
        if (const Tally& nothings = form == Form::Text ? m_column.nulls : m_column.nothings) {
            note(fmt::format("has NULL for {}{}", shown(nothings),
                             nothings.count > 1 ? fmt::format(" and {} more", nothings.count - 1)
                                                : ""));
        }
    }

    void takeText() { take(Form::Text, types::text); }

    // Postal codes, telephone numbers and the like, and measures of which some lack their unit.
    [[nodiscard]] bool holdsCodes() const
    {
        const bool telephones = m_numbers.spaced == m_column.values.count && m_numbers.scale == 0 &&
                                m_numbers.leastWholeDigits == m_numbers.wholeDigits &&
                                m_numbers.wholeDigits >= 9 && !m_numbers.withUnit;
        return m_numbers.codes || telephones || hasMixedUnits();
    }

    // Such as 1.1 and 1.10, which the author of a workbook has kept apart by storing them as text.
    [[nodiscard]] bool holdsVersions() const
    {
        return !m_sheet.separator() && !m_column.typed && !m_numbers.misfits &&
               !m_numbers.withUnit && m_numbers.endInZero && m_numbers.leastScale < m_numbers.scale;
    }

    [[nodiscard]] bool hasMixedUnits() const
    {
        return m_numbers.withUnit && !isCurrency(m_numbers.unit) &&
               m_numbers.withUnit.count < m_column.values.count;
    }

    [[nodiscard]] std::optional<Type> numberType() const
    {
        const bool exact =
            std::max(m_numbers.wholeDigits, 1) + m_numbers.scale <= Type::maxPrecision;
        const bool floats =
            m_numbers.significantDigits <= doubleDigits && m_numbers.wholeDigits <= 308;
        // A FLOAT holds every whole number only up to 15 digits.
        const bool computed = m_numbers.scale > mostOrdinaryDecimals && m_numbers.wholeDigits <= 15;
        if (exact && !m_numbers.infinities && !(floats && computed))
            return Type::number(Type::maxPrecision, m_numbers.scale);
        return floats ? std::optional(types::real) : std::nullopt;
    }

    void takeNumbers(const Type& type)
    {
        m_reading.decimalMark = m_conventions.settleMark(m_column, m_reading.name);
        take(Form::Number, type);
        if (m_numbers.unit == "%")
            note(fmt::format("has percentages such as {}, which become fractions of 1",
                             excerpt(m_numbers.withUnit.text)));
        else if (m_numbers.withUnit)
            note(fmt::format("keeps only the number of values such as {}",
                             excerpt(m_numbers.withUnit.text)));
    }

    void takeNumbersFor(const Type& wanted)
    {
        if (hasMixedUnits())
            require(m_numbers.withUnit, wanted);
        if (wanted.is(TypeKind::Float))
            return takeNumbers(wanted);
        require(m_numbers.infinities, wanted);
        if (m_numbers.wholeDigits > wanted.precision - wanted.scale) {
            throw SqlError(
                ErrorCode::BadData,
                fmt::format("column {} is {}, and the file has numbers of {} digits for it",
                            displayName(m_reading.name), typeName(wanted), m_numbers.wholeDigits),
                {}, "Widen the column, or import the file as a new table.");
        }
        takeNumbers(Type::number(Type::maxPrecision, wanted.scale));
        if (m_numbers.scale > wanted.scale)
            note(fmt::format("is {} in the table, so further decimals are rounded",
                             typeName(wanted)));
    }

    // A spreadsheet's serial numbers are known only for the years 2000 to 2050.
    bool takeNumberedDates()
    {
        if (!m_column.notCompactDate) {
            take(Form::CompactDate, types::date);
            return true;
        }
        if (m_numbers.misfits || m_numbers.infinities || m_numbers.withUnit || m_numbers.codes ||
            m_numbers.least < 36'526 || m_numbers.most > 55'153)
            return false;
        m_reading.decimalMark = m_conventions.settleMark(m_column, m_reading.name);
        take(Form::SerialDate, m_numbers.scale == 0 ? types::date : types::ntz);
        note(fmt::format("has numbers such as {}, which are read as a spreadsheet's dates",
                         excerpt(m_column.values.text)));
        return true;
    }

    [[nodiscard]] Tally timeMisfit() const
    {
        const TimeProfile& times = m_column.times;
        const auto order = static_cast<std::size_t>(m_conventions.likelyOrder(m_column));
        for (const Tally* tally :
             {&times.misfits, &times.unfitFor[order], &rarer(times.dates, times.clocks),
              &rarer(times.zoned, times.unzoned)}) {
            if (*tally)
                return *tally;
        }
        return {};
    }

    void takeTimes()
    {
        const TimeProfile& times = m_column.times;
        m_reading.dateOrder = m_conventions.settleOrder(m_column, m_reading.name);
        take(Form::Time, times.clocks         ? types::time
                         : times.zoned        ? types::tz
                         : times.hasTimeOfDay ? types::ntz
                                              : types::date);
        if (times.shortYears) {
            note(fmt::format("has years of two digits, as in {}, which are read as {} to {}",
                             excerpt(times.shortYears.text), m_reading.centuryStart,
                             m_reading.centuryStart + 99));
        }
    }

    const Sheet& m_sheet;
    const ColumnProfile& m_column;
    Conventions& m_conventions;
    Findings& m_findings;
    Reading& m_reading;
    const NumberProfile& m_numbers;
};

std::vector<Reading> namedReadings(const Layout& layout, const Survey& survey, bool keepEmpty)
{
    std::vector<Reading> readings;
    std::vector<std::string> headers;
    for (std::size_t i = 0; i < survey.columns.size(); ++i) {
        const std::string header = i < layout.headers.size() ? layout.headers[i] : "";
        if (header.empty() && !survey.columns[i].filled && !keepEmpty)
            continue;
        readings.push_back({.source = i, .header = header});
        headers.push_back(header);
    }
    const std::vector<std::string> names = columnNames(headers);
    for (std::size_t i = 0; i < readings.size(); ++i)
        readings[i].name = names[i];
    return readings;
}

void keepAsText(const std::vector<std::string>& wanted, std::vector<Reading>& readings)
{
    std::vector<std::string> names;
    std::ranges::transform(readings, std::back_inserter(names), &Reading::name);
    for (const std::string& name : wanted) {
        const auto found = std::ranges::find(names, plainName(name));
        if (found == names.end()) {
            throw SqlError(ErrorCode::UndefinedColumn, "the file has no column " + quoteText(name),
                           {}, "Its columns are " + join(names, ", ") + ".");
        }
        readings[found - names.begin()].form = Form::Verbatim;
    }
}

} // namespace

std::vector<Reading> chooseReadings(const Sheet& sheet, const Layout& layout, const Survey& survey,
                                    const Options& options, const std::vector<TargetColumn>& target,
                                    Findings& findings)
{
    const bool positional = layout.headers.empty() && !target.empty();
    std::vector<Reading> readings = namedReadings(layout, survey, positional);
    while (positional && readings.size() > target.size() &&
           !survey.columns[readings.size() - 1].filled)
        readings.pop_back();
    if (readings.empty())
        throw SqlError(ErrorCode::BadData, "the file has no values");
    if (positional && readings.size() != target.size()) {
        throw SqlError(ErrorCode::BadData,
                       fmt::format("the file has {} columns and no header, and the table has {}",
                                   readings.size(), target.size()));
    }
    keepAsText(options.textColumns, readings);

    const std::vector<const TargetColumn*> joined = counterparts(readings, layout, target);
    Conventions conventions(sheet, survey, options, findings);
    for (std::size_t i = 0; i < readings.size(); ++i) {
        Reading& reading = readings[i];
        const ColumnProfile& column = survey.columns[reading.source];
        const TargetColumn* wanted = joined[i];
        reading.name = wanted ? wanted->name : reading.name;
        reading.centuryStart = options.centuryStart;
        if (reading.header.empty() && !layout.headers.empty()) {
            findings.notes.push_back(
                fmt::format("Column {} has no header, but values such as {} in {}.", reading.name,
                            excerpt(column.filled.text), sheet.place(column.filled.line)));
        }
        ColumnChooser chooser(sheet, column, conventions, findings, reading);
        if (reading.form != Form::Verbatim)
            wanted ? chooser.chooseFor(wanted->type) : chooser.chooseFreely();
    }
    conventions.report();
    for (const TargetColumn& column : target) {
        if (std::ranges::count(readings, column.name, &Reading::name) == 0)
            findings.notes.push_back(fmt::format(
                "Column {} is not in the file, and gets its default.", displayName(column.name)));
    }
    return readings;
}

} // namespace freshet::load::importing
