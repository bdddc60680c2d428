#include "engine/sql/object_kind.h"

#include <algorithm>

namespace freshet::sql {
namespace {

using enum ObjectKind;

constexpr KindTraits kinds[] = {
    {Database, "Database"},
    {Schema, "Schema", Database},
    {Table, "Table", Schema, Table, true},
    {DynamicTable, "Dynamic table", Schema, Table},
    {View, "View", Schema, Table, true},
    {Warehouse, "Warehouse"},
    {Sequence, "Sequence", Schema},
    {Function, "Function", Schema, Function, true},
    {Role, "Role"},
    {User, "User"},
    {Account, "Account"},
    {Integration, "Integration"},
    {Stage, "Stage", Schema, Stage, true},
    {FileFormat, "File format", Schema, FileFormat, true},
    {Pipe, "Pipe", Schema},
    {ExternalTable, "External table", Schema, Table},
    {MaterializedView, "Materialized view", Schema, Table},
    {ExternalVolume, "External volume"},
    {MaskingPolicy, "Masking policy", Schema},
    {RowAccessPolicy, "Row access policy", Schema},
    {Tag, "Tag", Schema},
    {Stream, "Stream", Schema, Table, true},
    {Task, "Task", Schema},
    {Procedure, "Procedure", Schema, Procedure, true},
    {Alert, "Alert", Schema},
    {Secret, "Secret", Schema},
    {DatabaseRole, "Database role", Database},
};
static_assert(std::ranges::all_of(kinds, [](const KindTraits& traits) {
    return &traits == &kinds[static_cast<int>(traits.kind)];
}));

} // namespace

std::span<const KindTraits> allKinds()
{
    return kinds;
}

const KindTraits& traitsOf(ObjectKind kind)
{
    return kinds[static_cast<int>(kind)];
}

std::string_view kindName(ObjectKind kind)
{
    return traitsOf(kind).name;
}

} // namespace freshet::sql
