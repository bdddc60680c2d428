// The kinds of object, and what statements and the catalog know of each by its kind alone.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace freshet::sql {

// In the order of catalog::Object::Detail, which is in the workspace's file: only append.
enum class ObjectKind {
    Database,
    Schema,
    Table,
    DynamicTable,
    View,
    Warehouse,
    Sequence,
    Function,
    Role,
    User,
    Account,
    Integration,
    Stage,
    FileFormat,
    Pipe,
    ExternalTable,
    MaterializedView,
    ExternalVolume,
    MaskingPolicy,
    RowAccessPolicy,
    Tag,
    Stream,
    Task,
    Procedure,
    Alert,
    Secret,
    DatabaseRole,
};

struct KindTraits {
    ObjectKind kind;
    std::string_view name;               // "Dynamic table": in upper case, its words in SQL.
    std::optional<ObjectKind> container; // Nothing for the account.
    ObjectKind nameGroup = kind;         // Kinds of one group share their names.
    bool mayBeTemporary = false;
};

[[nodiscard]] std::span<const KindTraits> allKinds();
[[nodiscard]] const KindTraits& traitsOf(ObjectKind kind);
// "Dynamic table", as messages start with it.
[[nodiscard]] std::string_view kindName(ObjectKind kind);

} // namespace freshet::sql
