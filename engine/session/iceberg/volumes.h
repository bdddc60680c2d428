// External volumes and catalog integrations: where Iceberg tables lie, and who writes them.
#pragma once

#include "engine/session/definitions/kind_rules.h"

namespace freshet::session::iceberg {

inline constexpr const char* ownVolume = "SNOWFLAKE_MANAGED";
inline constexpr const char* ownCatalog = "SNOWFLAKE";

extern const definitions::KindRules volumeRules;

// What the value of EXTERNAL_VOLUME or CATALOG names. The account stands for Snowflake's own.
[[nodiscard]] ObjectId volumeNamed(const Context& context, const sql::Option& option);
[[nodiscard]] ObjectId catalogNamed(const Context& context, const sql::Option& option);

// A table that is undropped may have outlived its volume. Raises at `span` then.
[[nodiscard]] catalog::ObjectPtr liveVolume(const catalog::Catalog& catalog, ObjectId volume,
                                            Span span);

// Takes what the account, a database or a schema can set for the Iceberg tables made in it.
[[nodiscard]] definitions::Change takeDefaults(const Context& context,
                                               definitions::OptionReader& options);
// Takes the options of a catalog integration, and gives those to keep. None for another category.
[[nodiscard]] sql::Options takeCatalogOptions(definitions::OptionReader& options);
// Raises for a volume or a catalog integration that a table uses.
void requireUnused(const catalog::Catalog& catalog, const catalog::Object& object, Span span);

// SYSTEM$VERIFY_EXTERNAL_VOLUME
[[nodiscard]] plan::Constant verifyVolume(Context& context, const sql::Name& function,
                                          const std::vector<plan::Constant>& given);

} // namespace freshet::session::iceberg
