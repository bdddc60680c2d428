// Policies and tags, as the general statements know them.
#pragma once

#include "engine/session/definitions/kind_rules.h"

namespace freshet::session::governance {

extern const definitions::KindRules maskingPolicyRules;
extern const definitions::KindRules rowAccessPolicyRules;
extern const definitions::KindRules tagRules;

// ALTER ... POLICY ... SET BODY
void setBody(Context& context, const catalog::Object& policy, const sql::Option& body);
// Raises for a value that is too long, or that the tag does not allow.
void checkTagValue(const catalog::Object& tag, const sql::Option& value);
// A JSON array of texts.
[[nodiscard]] std::string textArray(const std::vector<std::string>& texts);

} // namespace freshet::session::governance
