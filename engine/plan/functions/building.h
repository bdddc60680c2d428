// Small pieces that translations are built from.
#pragma once

#include "engine/plan/functions/coercion.h"

#include <string_view>

namespace freshet::plan {

// NUMBER with that many digits before and after the point, as far as 38 allow.
[[nodiscard]] Type numberType(int leadingDigits, int scale);
[[nodiscard]] inline int leadingDigits(const Type& number)
{
    return number.precision - number.scale;
}
// A literal of the smallest type that holds it.
[[nodiscard]] ExprPtr decimalLiteral(Int128 unscaled, int scale);
template <typename Enum>
[[nodiscard]] ExprPtr enumLiteral(Enum value)
{
    return integerLiteral(static_cast<std::int64_t>(value));
}

// The value of a literal that is not NULL; otherwise null.
template <typename T>
[[nodiscard]] const T* constantOf(const ExprPtr& expr)
{
    const auto* constant = expr->as<Literal>();
    return constant ? std::get_if<T>(&constant->value) : nullptr;
}

// Whether some row's values can make a native raise an error, other than by overflow.
enum class Errors : std::uint8_t { Possible, Never };

// Calls a function of engine/runtime, which gives a Number unscaled.
[[nodiscard]] ExprPtr native(const Type& result, std::string_view name, std::vector<ExprPtr> args,
                             Errors errors = Errors::Possible);
// The same, for one that is registered for several result types.
[[nodiscard]] ExprPtr typedNative(const Type& result, std::string_view name,
                                  std::vector<ExprPtr> args, Errors errors = Errors::Possible);

// The same value, through a function that DuckDB knows can fail.
//
// DuckDB feels free to run what cannot fail on rows that a filter removes, deleted rows among
// them, and on every entry of a column's dictionary. Its C API has no way to declare that a
// function can fail, but DuckDB infers it for any expression that has such a part.
[[nodiscard]] ExprPtr fallible(const ExprPtr& value);

[[nodiscard]] bool isConstant(const ExprPtr& expr);
// Whether it may be written twice: it is small, and gives the same answer both times.
[[nodiscard]] bool isRepeatable(const ExprPtr& expr);
[[nodiscard]] bool isUtc(const Site& site);

// convert() with a format in place of the session's.
[[nodiscard]] ExprPtr convertWithFormat(const ExprPtr& value, const Type& to, const ExprPtr& format,
                                        CastMode mode, const Site& site);
[[nodiscard]] bool isConvertible(const Type& from, const Type& to, CastMode mode);
// What text becomes where a number is wanted: NUMBER(18,5), or more for a literal that needs it.
[[nodiscard]] Type numericTextType(const ExprPtr& text);
// Any value as an element of an array or object.
[[nodiscard]] ExprPtr asVariant(const ExprPtr& value, const Site& site);
[[nodiscard]] ExprPtr withoutJsonNull(const ExprPtr& variant);

} // namespace freshet::plan
