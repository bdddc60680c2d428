// What becomes of tags and policies when objects are altered, cloned and dropped.
#pragma once

#include "engine/base/error.h"
#include "engine/catalog/catalog.h"

namespace freshet::session::governance {

// Under OR ALTER, what is set on an object stays, and a policy's signature with it.
void keepGovernance(const catalog::Object& held, catalog::Object& altered, Span span);
void renameArgument(catalog::Object& table, const std::string& from, const std::string& to);
// What is set on a clone or granted from it, and was cloned with it, gives way to its own clone.
void followClones(catalog::Object& clone, const std::map<ObjectId, ObjectId>& clones);
// Raises if `object` is or holds a policy, or a tag with policies, that is in use outside it.
void requireUnattached(const catalog::Catalog& catalog, const catalog::Object& object, Span span);

} // namespace freshet::session::governance
