// The options that each kind of object takes.
#pragma once

#include "engine/session/definitions/options.h"

namespace freshet::session::definitions {

enum class Occasion { Create, Alter };

// Reads all of `options`, raising for any that the kind lacks. Those without a value are unset.
[[nodiscard]] CommonOptions readProperties(Context& context, catalog::Kind kind,
                                           const sql::Options& options, Occasion occasion);

// parameters.cpp. Takes and checks those that are parameters of a session.
[[nodiscard]] sql::Options takeParameters(OptionReader& options);

[[nodiscard]] int warehouseSizeOf(const sql::Option& option);
// "X-Small", as SHOW WAREHOUSES spells it and WAREHOUSE_SIZE takes it.
[[nodiscard]] std::string_view sizeName(const catalog::Warehouse& warehouse);
// An option kept by recorded(), or `absent`.
[[nodiscard]] std::string property(const catalog::Object& object, const std::string& name,
                                   const std::string& absent = {});
[[nodiscard]] bool isSet(const catalog::Object& object, const std::string& name);

} // namespace freshet::session::definitions
