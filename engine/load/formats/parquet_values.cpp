#include "engine/load/formats/parquet_values.h"

#include "engine/base/conversion.h"
#include "engine/base/json.h"
#include "engine/load/formats/encoding.h"
#include "engine/storage/vectors.h"

#include <fmt/core.h>

namespace freshet::load {
namespace {

using storage::LogicalType;
using storage::VectorReader;

std::string owned(char* text)
{
    const std::unique_ptr<char, void (*)(void*)> holder(text, duckdb_free);
    return text ? text : "";
}

JsonOfRow jsonOf(duckdb_vector vector, const FileFormat& format);

template <typename T>
JsonOfRow unsignedInteger(const VectorReader& in)
{
    return [in](idx_t row) { return std::to_string(in.at<T>(row)); };
}

// `read` gives days or microseconds.
JsonOfRow temporal(const Type& type, std::function<Int128(idx_t)> read)
{
    return [type, read = std::move(read),
            converter = Converter(type, types::variant, TimeZone::named("UTC"))](idx_t row) {
        const Int128 value = read(row);
        (void)checkedMicros(type.is(TypeKind::Date) ? value * microsPerDay : value);
        return std::get<std::string>(converter.convert(value));
    };
}

JsonOfRow scaledTime(const VectorReader& in, const Type& type, std::int64_t nanosPerUnit)
{
    return temporal(type, [=](idx_t row) {
        return floorDiv(Int128{in.at<std::int64_t>(row)} * nanosPerUnit, 1000);
    });
}

JsonOfRow bytes(const VectorReader& in, const FileFormat& format)
{
    return [in, &format](idx_t row) {
        if (!format.binaryAsText) {
            return json::fromText(encodeBinary(in.text(row), BinaryFormat::Hex).value_or(""),
                                  json::Kind::Binary);
        }
        if (!format.replaceInvalidCharacters && !isUtf8(in.text(row))) {
            throw SqlError(ErrorCode::BadEncoding, "Invalid UTF8 detected in a binary column", {},
                           "Set BINARY_AS_TEXT = FALSE.");
        }
        return json::fromText(withValidUtf8(in.text(row)));
    };
}

JsonOfRow uuid(const VectorReader& in)
{
    return [in](idx_t row) {
        const auto& value = in.at<duckdb_hugeint>(row);
        // DuckDB flips the first bit, so that they sort as signed numbers.
        std::string text = fmt::format(
            "{:016x}{:016x}", static_cast<std::uint64_t>(value.upper) ^ (1ULL << 63U), value.lower);
        for (const std::size_t dash : {8, 13, 18, 23})
            text.insert(dash, "-");
        return json::fromText(text);
    };
}

JsonOfRow list(const VectorReader& in, duckdb_vector vector, const FileFormat& format)
{
    return [in, element = jsonOf(duckdb_list_vector_get_child(vector), format)](idx_t row) {
        const auto& entry = in.at<duckdb_list_entry>(row);
        std::string text = "[";
        for (idx_t i = 0; i < entry.length; ++i) {
            const std::string value = element(entry.offset + i);
            text += i == 0 ? "" : ",";
            text += value.empty() ? json::null : value;
        }
        return text + "]";
    };
}

JsonOfRow map(const VectorReader& in, duckdb_vector vector, const FileFormat& format)
{
    duckdb_vector pairs = duckdb_list_vector_get_child(vector);
    return [in, key = jsonOf(duckdb_struct_vector_get_child(pairs, 0), format),
            item = jsonOf(duckdb_struct_vector_get_child(pairs, 1), format)](idx_t row) {
        const auto& entry = in.at<duckdb_list_entry>(row);
        std::map<std::string, std::string> fields;
        for (idx_t i = entry.offset; i < entry.offset + entry.length; ++i) {
            const std::string value = item(i);
            fields[json::toText(key(i))] = value.empty() ? json::null : value;
        }
        return json::fromFields(fields);
    };
}

JsonOfRow structure(duckdb_vector vector, duckdb_logical_type type, const FileFormat& format)
{
    std::vector<std::pair<std::string, duckdb_vector>> fields;
    for (idx_t i = 0; i < duckdb_struct_type_child_count(type); ++i) {
        fields.emplace_back(owned(duckdb_struct_type_child_name(type, i)),
                            duckdb_struct_vector_get_child(vector, i));
    }
    return jsonOfFields(fields, format);
}

JsonOfRow presentValue(const VectorReader& in, duckdb_vector vector, const FileFormat& format)
{
    const LogicalType type(duckdb_vector_get_column_type(vector));
    switch (in.type()) {
    case DUCKDB_TYPE_BOOLEAN:
        return [in](idx_t row) { return in.at<bool>(row) ? "true" : "false"; };
    case DUCKDB_TYPE_TINYINT:
    case DUCKDB_TYPE_SMALLINT:
    case DUCKDB_TYPE_INTEGER:
    case DUCKDB_TYPE_BIGINT:
    case DUCKDB_TYPE_DECIMAL:
        return [in](idx_t row) { return json::fromDecimal({in.integer(row), in.scale()}); };
    case DUCKDB_TYPE_UTINYINT:
        return unsignedInteger<std::uint8_t>(in);
    case DUCKDB_TYPE_USMALLINT:
        return unsignedInteger<std::uint16_t>(in);
    case DUCKDB_TYPE_UINTEGER:
        return unsignedInteger<std::uint32_t>(in);
    case DUCKDB_TYPE_UBIGINT:
        return unsignedInteger<std::uint64_t>(in);
    case DUCKDB_TYPE_FLOAT:
        return [in](idx_t row) { return json::fromDouble(in.at<float>(row)); };
    case DUCKDB_TYPE_DOUBLE:
        return [in](idx_t row) { return json::fromDouble(in.at<double>(row)); };
    case DUCKDB_TYPE_VARCHAR:
        if (owned(duckdb_logical_type_get_alias(type.get())) == "JSON")
            return [in](idx_t row) { return json::parse(in.text(row)).value_or(""); };
        return [in](idx_t row) { return json::fromText(in.text(row)); };
    case DUCKDB_TYPE_BLOB:
        return bytes(in, format);
    case DUCKDB_TYPE_UUID:
        return uuid(in);
    case DUCKDB_TYPE_DATE:
        return temporal(types::date, [in](idx_t row) { return in.integer(row); });
    case DUCKDB_TYPE_TIME_TZ:
        return temporal(types::time, [in](idx_t row) {
            return in.at<duckdb_time_tz>(row).bits >> 24U; // The offset is always UTC's.
        });
    case DUCKDB_TYPE_TIME:
    case DUCKDB_TYPE_TIMESTAMP:
    case DUCKDB_TYPE_TIMESTAMP_TZ:
        return scaledTime(in, typeOfParquet(type.get(), format), 1000);
    case DUCKDB_TYPE_TIME_NS:
    case DUCKDB_TYPE_TIMESTAMP_NS:
        return scaledTime(in, typeOfParquet(type.get(), format), 1);
    case DUCKDB_TYPE_TIMESTAMP_MS:
        return scaledTime(in, types::ntz, 1'000'000);
    case DUCKDB_TYPE_LIST:
        return list(in, vector, format);
    case DUCKDB_TYPE_MAP:
        return map(in, vector, format);
    case DUCKDB_TYPE_STRUCT:
        return structure(vector, type.get(), format);
    default:
        return [](idx_t) -> std::string {
            throw SqlError(ErrorCode::BadData,
                           "a value has a Parquet type that Freshet cannot read", {},
                           "Write intervals, geometries and variants as text.");
        };
    }
}

JsonOfRow jsonOf(duckdb_vector vector, const FileFormat& format)
{
    const VectorReader in(vector);
    return [in, value = presentValue(in, vector, format)](idx_t row) {
        return in.isNull(row) ? std::string() : value(row);
    };
}

} // namespace

Type typeOfParquet(duckdb_logical_type type, const FileFormat& format)
{
    switch (duckdb_get_type_id(type)) {
    case DUCKDB_TYPE_BOOLEAN:
        return types::boolean;
    case DUCKDB_TYPE_DECIMAL:
        return Type::number(duckdb_decimal_width(type), duckdb_decimal_scale(type));
    case DUCKDB_TYPE_FLOAT:
    case DUCKDB_TYPE_DOUBLE:
        return types::real;
    case DUCKDB_TYPE_VARCHAR:
        return owned(duckdb_logical_type_get_alias(type)) == "JSON" ? types::variant : types::text;
    case DUCKDB_TYPE_UUID:
        return types::text;
    case DUCKDB_TYPE_BLOB:
        return format.binaryAsText ? types::text : types::binary;
    case DUCKDB_TYPE_DATE:
        return types::date;
    case DUCKDB_TYPE_TIME:
    case DUCKDB_TYPE_TIME_NS:
    case DUCKDB_TYPE_TIME_TZ:
        return types::time;
    case DUCKDB_TYPE_TIMESTAMP:
    case DUCKDB_TYPE_TIMESTAMP_MS:
    case DUCKDB_TYPE_TIMESTAMP_NS:
        return types::ntz;
    case DUCKDB_TYPE_TIMESTAMP_TZ:
        return types::ltz;
    default:
        const duckdb_type id = duckdb_get_type_id(type);
        return id >= DUCKDB_TYPE_TINYINT && id <= DUCKDB_TYPE_UBIGINT ? types::integer
                                                                      : types::variant;
    }
}

JsonOfRow jsonOfFields(const std::vector<std::pair<std::string, duckdb_vector>>& fields,
                       const FileFormat& format)
{
    // In the order of their keys, each with the text that goes before its value.
    std::map<std::string, std::pair<std::string, JsonOfRow>> members;
    for (const auto& [name, vector] : fields)
        members[name] = {json::fromText(name) + ":", jsonOf(vector, format)};
    return [members = std::move(members)](idx_t row) {
        std::string text = "{";
        for (const auto& [name, member] : members) {
            if (const std::string value = member.second(row); !value.empty())
                text.append(text.size() > 1 ? "," : "").append(member.first).append(value);
        }
        text += '}';
        return text;
    };
}

} // namespace freshet::load
