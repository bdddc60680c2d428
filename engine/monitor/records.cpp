#include "engine/monitor/records.h"

#include "engine/base/text.h"
#include "engine/base/value_text.h"

#include <cmath>

namespace freshet::monitor {
namespace {

client::Reply execute(client::Connection& connection, const client::Request& request)
{
    client::Reply reply = connection.execute(request);
    if (reply.failure)
        throw std::move(reply.failure->error);
    return reply;
}

} // namespace

ResultSet query(client::Connection& connection, std::string sql)
{
    return execute(connection, {.sql = std::move(sql), .logged = false}).result;
}

client::Reply perform(client::Connection& connection, std::string sql)
{
    return execute(connection, {.sql = std::move(sql)});
}

std::string timeLiteral(Instant time)
{
    const Value micros = instantValue(time);
    return quoteText(displayText(micros, types::ltz, {})) + "::TIMESTAMP_LTZ";
}

std::size_t Record::indexOf(std::string_view column) const
{
    for (std::size_t i = 0; i < m_result.columns.size(); ++i) {
        if (equalsIgnoringCase(m_result.columns[i].name, column))
            return i;
    }
    throw SqlError(ErrorCode::Internal, "the engine's answer has no column " + quoteName(column));
}

std::string Record::text(std::string_view column) const
{
    const Value& value = m_row[indexOf(column)];
    return isNull(value) ? std::string() : std::get<std::string>(value);
}

bool Record::flag(std::string_view column) const
{
    const Value& value = m_row[indexOf(column)];
    return !isNull(value) && std::get<bool>(value);
}

std::optional<std::int64_t> Record::integer(std::string_view column) const
{
    const Value& value = m_row[indexOf(column)];
    return isNull(value) ? std::nullopt : std::optional(asInteger(value));
}

std::optional<double> Record::real(std::string_view column) const
{
    const std::size_t index = indexOf(column);
    const Value& value = m_row[index];
    if (const auto* scaled = std::get_if<Int128>(&value))
        return static_cast<double>(*scaled) / std::pow(10.0, m_result.columns[index].type.scale);
    return isNull(value) ? std::nullopt : std::optional(std::get<double>(value));
}

std::optional<Instant> Record::instant(std::string_view column) const
{
    const auto micros = integer(column);
    return micros ? std::optional(Instant(Duration(*micros))) : std::nullopt;
}

std::optional<Duration> Record::duration(std::string_view column, Duration unit) const
{
    const auto count = real(column);
    if (!count)
        return {};
    return Duration(std::llround(*count * static_cast<double>(unit.count())));
}

} // namespace freshet::monitor
