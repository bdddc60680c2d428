// The indexes of hybrid tables. CREATE INDEX and DROP INDEX are other spellings of ALTER TABLE.
#include "engine/sql/definition_grammar.h"

namespace freshet::sql::grammar {
namespace {

AddIndex indexColumns(Cursor& in, Identifier name)
{
    AddIndex index{std::move(name), in.identifierList()};
    if (in.accept("INCLUDE"))
        index.included = in.identifierList();
    return index;
}

} // namespace

std::optional<AddIndex> inlineIndex(Cursor& in)
{
    const Cursor::Mark start = in.mark();
    // A column may be named INDEX.
    if (in.accept("INDEX") && !seesType(in))
        return indexColumns(in, in.identifier());
    in.rewind(start);
    return {};
}

std::optional<Alter> createIndex(Cursor& in, CreateHeader header)
{
    if (in.sees("UNIQUE INDEX"))
        in.refuse("CREATE UNIQUE INDEX", "Add a UNIQUE constraint with ALTER TABLE.");
    if (header.persistence != CreateHeader::Persistence::Permanent ||
        header.onConflict == CreateHeader::OnConflict::Alter || !in.accept("INDEX"))
        return {};
    createName(in, header);
    if (header.name.parts.size() > 1) {
        throw SqlError(ErrorCode::Syntax, "an index's name has one part", header.name.span,
                       "Qualify the table's name instead.");
    }
    in.expect("ON");
    ObjectName table{ObjectKind::Table, in.name(), false, {}, "HYBRID"};
    AddIndex index = indexColumns(in, {header.name.last(), header.name.span});
    index.onConflict = header.onConflict;
    return Alter{std::move(table), TableActions{std::move(index)}};
}

std::optional<Alter> dropIndex(Cursor& in)
{
    if (!in.accept("INDEX"))
        return {};
    const bool ifExists = in.accept("IF EXISTS");
    Name table = in.name();
    if (table.parts.size() < 2)
        in.fail("an index as table.index");
    const DropIndex index{{table.last(), table.span}, ifExists};
    table.parts.pop_back();
    return Alter{{ObjectKind::Table, std::move(table), ifExists, {}, "HYBRID"},
                 TableActions{index}};
}

} // namespace freshet::sql::grammar
