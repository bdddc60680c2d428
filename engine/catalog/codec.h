// The JSON in which the journal holds catalog records. A field that a record lacks keeps its
// default, so adding one needs no migration. The keys are the names of the members: never rename
// one.
#pragma once

#include "engine/catalog/snapshot.h"

namespace freshet::catalog {

[[nodiscard]] std::string encode(const Object& object);
[[nodiscard]] std::string encode(const TableState& state);
[[nodiscard]] std::string encode(const RefreshState& state);

template <typename T>
[[nodiscard]] T decode(const std::string& text);

} // namespace freshet::catalog
