// VARIANT, OBJECT and ARRAY.
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/plan/functions/function_table.h"

#include <fmt/core.h>

namespace freshet::plan {
namespace {

using In = const Invocation&;

// The steps of a path become one call, which copies only the value at its end.
ExprPtr get(In in)
{
    if (in.type(1).is(TypeKind::Variant))
        return native(types::variant, "fs_get_by_variant", in.args);
    const ExprPtr step = in.as(1, in.type(1).isNumeric() ? Param::Integer : Param::Text);
    const auto* index = constantOf<Int128>(step);
    if (index && *index < 0)
        in.refuse(1, "is an invalid extraction path: expecting a non-negative integer");
    if (!index && step->type.isInteger())
        return native(types::variant, "fs_get", {in[0], step});

    const auto* inner = in[0]->as<Call>();
    std::vector<ExprPtr> args =
        inner && inner->sql.starts_with("fs_get(") ? in[0]->args : std::vector{in[0]};
    args.push_back(step);
    return native(types::variant, "fs_get", args, Errors::Never);
}

ExprPtr extractPathText(In in)
{
    const ExprPtr document = in.type(0).isSemiStructured()
                                 ? in[0]
                                 : native(types::variant, "fs_parse_json", {in.as(0, Param::Text)});
    return convert(native(types::variant, "fs_get_path", {document, in[1]}), types::text,
                   CastMode::Explicit, in.site());
}

ExprPtr objectConstruct(In in)
{
    if (in.size() % 2 != 0)
        in.refuse(in.size() - 1, "is a key without a value");
    std::vector<ExprPtr> args{booleanLiteral(in.call.name.ends_with("_KEEP_NULL"))};
    for (std::size_t i = 0; i < in.size(); ++i)
        args.push_back(in.as(i, i % 2 == 0 ? Param::Text : Param::Variant));
    return native(types::object, "fs_object_construct", args);
}

// The keys come one by one, or as one array.
Translation objectFilter(bool keep)
{
    return [keep](In in) {
        std::vector<ExprPtr> keys;
        for (std::size_t i = 1; i < in.size(); ++i)
            keys.push_back(in.as(i, Param::Variant));
        const bool listed = keys.size() == 1 && in.type(1).isSemiStructured();
        return native(
            types::object, "fs_object_filter",
            {in[0],
             listed ? in.as(1, types::array) : native(types::array, "fs_array_construct", keys),
             booleanLiteral(keep)});
    };
}

// The kinds from `first` to `last` count.
Translation isKind(json::Kind first, json::Kind last)
{
    return sql(types::boolean, fmt::format("fs_kind({{0}}) BETWEEN {} AND {}",
                                           static_cast<int>(first), static_cast<int>(last)));
}

Translation asKind(json::Kind first, json::Kind last, const Type& result)
{
    return [=](In in) {
        Type type = result;
        if (in.size() > 1)
            type.precision = in.constantInteger(1, 1, Type::maxPrecision);
        if (in.size() > 2)
            type.scale = in.constantInteger(2, 0, std::min(type.precision, 37));
        const ExprPtr kept =
            native(types::variant, "fs_keep_kind", {in[0], enumLiteral(first), enumLiteral(last)});
        return convert(kept, type, CastMode::Explicit, in.site());
    };
}

} // namespace

Functions semiStructuredFunctions()
{
    using enum Param;
    using types::array, types::bigint, types::boolean, types::text, types::variant;
    constexpr Errors never = Errors::Never;
    const Signature value = takes({Variant});
    const Signature oneArray = takes({Array});
    const Signature twoArrays = takes({Array, Array});
    Functions rows = {
        {"PARSE_JSON", takes({Text}).maybe({Text}), own(variant)},
        {"TRY_PARSE_JSON", takes({Text}).maybe({Text}), own(variant, never)},
        {"CHECK_JSON", takes({Text}), own(text, never)},
        {"TO_JSON", takes({Json}), own(text, never)},
        {"TYPEOF", value, own(text, never)},
        {"GET", takes({Json, Any}), get},
        {"GET_PATH", takes({Json, Text}), own(variant)},
        {"GET_IGNORE_CASE", takes({Json, Text}), own(variant)},
        {"JSON_EXTRACT_PATH_TEXT", takes({Any, Text}), extractPathText},
        {"STRIP_NULL_VALUE", value, [](In in) { return withoutJsonNull(in[0]); }},
        {"IS_NULL_VALUE", value, isKind(json::Kind::Null, json::Kind::Null)},

        {"OBJECT_CONSTRUCT OBJECT_CONSTRUCT_KEEP_NULL", takes({}).more(Any), objectConstruct},
        {"OBJECT_INSERT", takes({Object, Text, Variant}).maybe({Boolean}), own(types::object)},
        {"OBJECT_DELETE", takes({Object, Any}).more(Any), objectFilter(false)},
        {"OBJECT_PICK", takes({Object, Any}).more(Any), objectFilter(true)},
        {"OBJECT_KEYS", takes({Object}), own(array)},
        {"ARRAYS_TO_OBJECT", twoArrays, own(types::object)},

        {"ARRAY_CONSTRUCT", takes({}).more(Variant), own(array, never)},
        {"ARRAY_CONSTRUCT_COMPACT", takes({}).more(Variant),
         sql(array, "fs_array_compact(fs_array_construct({*}))")},
        {"ARRAY_GENERATE_RANGE", takes({Integer, Integer}).maybe({Integer}), own(array)},
        {"ARRAY_SIZE", takes({Json}), own(bigint, never)},
        {"ARRAY_CONTAINS", takes({Variant, Array}), own(boolean, never)},
        {"ARRAY_POSITION", takes({Variant, Array}), own(bigint, never)},
        {"ARRAY_SLICE", takes({Array, Integer, Integer}), own(array)},
        {"ARRAY_APPEND ARRAY_PREPEND ARRAY_REMOVE", takes({Array, Variant}), own(array)},
        {"ARRAY_INSERT", takes({Array, Integer, Variant}), own(array)},
        {"ARRAY_REMOVE_AT", takes({Array, Integer}), own(array)},
        {"ARRAY_COMPACT ARRAY_DISTINCT ARRAY_FLATTEN ARRAY_REVERSE", oneArray, own(array)},
        {"ARRAY_CAT ARRAY_INTERSECTION ARRAY_EXCEPT", twoArrays, own(array)},
        {"ARRAYS_OVERLAP", twoArrays, own(boolean)},
        {"ARRAYS_ZIP", oneArray.more(Array), own(array)},
        {"ARRAY_SORT", oneArray.maybe({Boolean, Boolean}), own(array)},
        {"ARRAY_MIN ARRAY_MAX", oneArray, own(variant)},
        {"ARRAY_TO_STRING", takes({Array, Text}), own(text, never)},

        {"AS_DECIMAL AS_NUMBER", value.maybe({Integer, Integer}),
         asKind(json::Kind::Integer, json::Kind::Decimal, types::integer)},
        {"IS_DECIMAL", value, isKind(json::Kind::Integer, json::Kind::Decimal)},
        {"AS_DOUBLE AS_REAL", value, asKind(json::Kind::Integer, json::Kind::Double, types::real)},
        {"IS_DOUBLE IS_REAL", value, isKind(json::Kind::Integer, json::Kind::Double)},
    };

    struct Test {
        std::string_view is;
        std::string_view as;
        json::Kind kind;
        Type type;
    };
    constexpr Test tests[] = {
        {"IS_BOOLEAN", "AS_BOOLEAN", json::Kind::Boolean, boolean},
        {"IS_INTEGER", "AS_INTEGER", json::Kind::Integer, types::integer},
        {"IS_VARCHAR IS_CHAR", "AS_VARCHAR AS_CHAR", json::Kind::Text, text},
        {"IS_BINARY", "AS_BINARY", json::Kind::Binary, types::binary},
        {"IS_DATE IS_DATE_VALUE", "AS_DATE", json::Kind::Date, types::date},
        {"IS_TIME", "AS_TIME", json::Kind::Time, types::time},
        {"IS_TIMESTAMP_NTZ", "AS_TIMESTAMP_NTZ", json::Kind::TimestampNtz, types::ntz},
        {"IS_TIMESTAMP_LTZ", "AS_TIMESTAMP_LTZ", json::Kind::TimestampLtz, types::ltz},
        {"IS_TIMESTAMP_TZ", "AS_TIMESTAMP_TZ", json::Kind::TimestampTz, types::tz},
        {"IS_OBJECT", "AS_OBJECT", json::Kind::Object, types::object},
        {"IS_ARRAY", "AS_ARRAY", json::Kind::Array, array},
    };
    for (const Test& test : tests) {
        rows.push_back({test.is, value, isKind(test.kind, test.kind)});
        rows.push_back({test.as, value, asKind(test.kind, test.kind, test.type)});
    }
    return rows;
}

} // namespace freshet::plan
