// The functions and views that tell where policies and tags are set.
#pragma once

#include "engine/session/views/arguments.h"

namespace freshet::session::governance {

// policy_references.cpp
[[nodiscard]] ResultSet policyReferences(Context& context, const views::Arguments& arguments);
[[nodiscard]] ResultSet allPolicyReferences(Context& context);
[[nodiscard]] ResultSet allMaskingPolicies(Context& context);
[[nodiscard]] ResultSet allRowAccessPolicies(Context& context);

// tag_references.cpp
[[nodiscard]] ResultSet tagReferences(Context& context, const views::Arguments& arguments);
[[nodiscard]] ResultSet columnTagReferences(Context& context, const views::Arguments& arguments);
[[nodiscard]] ResultSet allTagReferences(Context& context);
[[nodiscard]] ResultSet allTags(Context& context);
// SYSTEM$GET_TAG and SYSTEM$GET_TAG_ALLOWED_VALUES. Nothing for any other name.
[[nodiscard]] plan::Provider::ScalarFunction tagFunction(Context& context, const sql::Name& name);

// What the arguments 'name' and 'domain' of these functions mean.
struct Referent {
    catalog::ObjectPtr object;
    const catalog::Column* column = nullptr;
};
[[nodiscard]] Referent referentOf(const Context& context, const views::Arguments& arguments,
                                  const std::string& name, const std::string& domain);

} // namespace freshet::session::governance
