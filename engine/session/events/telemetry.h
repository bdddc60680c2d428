// LOG_LEVEL, LOG_EVENT_LEVEL and EVENT_TABLE, as parameters of objects and of the account.
#pragma once

#include "engine/session/definitions/options.h"

namespace freshet::session::events {

// Takes the two levels, if objects of the kind have them.
[[nodiscard]] definitions::Change takeLevels(definitions::OptionReader& options,
                                             catalog::Kind kind);
[[nodiscard]] definitions::Change takeEventTable(Context& context,
                                                 definitions::OptionReader& options);
[[nodiscard]] catalog::LogLevel levelOf(const sql::Option& option);

struct Parameter {
    std::string_view name;
    std::string value;
    std::string_view initial;
    catalog::ObjectPtr setter; // Null where the value is the initial one.
};
// Those that an object of the kind has, as they stand for the object or for the account.
[[nodiscard]] std::vector<Parameter> parametersOf(const catalog::Catalog& catalog, ObjectId object,
                                                  catalog::Kind kind);
// The levels that the object sets itself, as CREATE takes them.
[[nodiscard]] std::string levelsText(const catalog::Object& object);

} // namespace freshet::session::events
