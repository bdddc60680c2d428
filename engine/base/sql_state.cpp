#include "engine/base/sql_state.h"

namespace freshet {

std::string_view sqlStateOf(ErrorCode code)
{
    using enum ErrorCode;
    constexpr std::pair<ErrorCode, std::string_view> states[] = {
        {Unsupported, "0A000"},       {Internal, "XX000"},        {Cancelled, "57014"},
        {LockTimeout, "57014"},       {Timeout, "57014"},         {RefreshCancelled, "57014"},
        {TimeTravel, "02000"},        {UndefinedColumn, "42000"}, {Syntax, "42000"},
        {Compilation, "42601"},       {NotGrouped, "42601"},      {AmbiguousColumn, "42601"},
        {UndefinedFunction, "42601"}, {DuplicateName, "42S21"},   {ArgumentCount, "22023"},
        {InvalidValue, "22023"},      {InvalidProperty, "22023"}, {ArgumentType, "42P13"},
        {AlreadyExists, "42710"},     {UndefinedObject, "42S02"}, {AccessDenied, "42501"},
        {StageAccess, "42501"},       {BadNumber, "22018"},       {BadBoolean, "22018"},
        {BadDate, "22007"},           {BadTime, "22007"},         {BadTimestamp, "22007"},
        {OutOfRange, "22003"},        {DivisionByZero, "22012"},  {BadJson, "22P02"},
        {BadPattern, "2201B"},        {DuplicateRow, "42P18"},    {Storage, "58030"},
        {NoSuchScope, "02000"},       {StatementCount, "0A000"},  {EmptyStatement, "42000"}};
    for (const auto& [known, state] : states) {
        if (known == code)
            return state;
    }
    return static_cast<int>(code) < 0 ? "P0001" : "22000"; // A block's own codes are negative.
}

} // namespace freshet
