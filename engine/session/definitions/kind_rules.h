// What the general statements (CREATE, ALTER ... SET, SHOW, DESCRIBE, GET_DDL and GRANT) need of a
// kind of object that has a file of its own. Such a kind costs a value in sql::ObjectKind with its
// traits, a detail in catalog::Object with its line in the codec, and its rules.
#pragma once

#include "engine/session/definitions/listing.h"
#include "engine/session/definitions/properties.h"

namespace freshet::session::definitions {

struct KindRules {
    // Takes the kind's own options; COMMENT and tags are taken already. After UNSET they have no
    // values.
    Change (*options)(Context& context, OptionReader& options, Occasion occasion);
    // Its row in SHOW. It is also asked for an object with an empty detail, for the columns.
    Record (*record)(const Context& context, const catalog::Object& object);
    // Null if DESCRIBE gives that row, or for a kind of table its columns.
    ResultSet (*describe)(Context& context, const catalog::Object& object);
    // What follows the name in its CREATE. `common` is its comment, to go where its options end.
    std::string (*ddl)(const catalog::Catalog& catalog, const catalog::Object& object,
                       const std::string& common);
    std::vector<std::string> privileges;
    // Null, or what follows a commit of CREATE or ALTER ... SET.
    void (*settle)(Context& context, const catalog::ObjectPtr& object, Occasion occasion) = nullptr;
};

// Null for the kinds that the general statements know themselves.
[[nodiscard]] const KindRules* rulesOf(catalog::Kind kind);

} // namespace freshet::session::definitions
