// ALTER, and COMMENT ON, which is another spelling of it.
#include "engine/sql/definition_grammar.h"
#include "engine/sql/iceberg_grammar.h"
#include "engine/sql/script_grammar.h"

#include "engine/sql/governance_grammar.h"
#include <algorithm>

namespace freshet::sql::grammar {
namespace {

Options setOrUnset(Cursor& in, ObjectKind kind)
{
    if (Options governing = governanceAction(in, kind); !governing.empty())
        return governing;
    const bool unset = in.accept("UNSET");
    if (!unset && !in.accept("SET") && kind != ObjectKind::Sequence)
        in.fail(kind == ObjectKind::DynamicTable
                    ? "an action such as REFRESH, SUSPEND, RESUME or SET"
                : kind == ObjectKind::Table ? "an action such as ADD, DROP, ALTER, RENAME or SET"
                                            : "an action such as RENAME TO, SET or UNSET");
    Options result = unset ? optionNames(in) : objectOptions(in, kind);
    if (result.empty())
        in.fail("a property and its value, such as COMMENT = 'text'");
    return result;
}

AlterColumn alterColumn(Cursor& in)
{
    in.accept("COLUMN");
    AlterColumn change{in.identifier()};
    const std::size_t start = in.offset();
    if (in.acceptAny({"SET DATA TYPE", "TYPE"}) || seesType(in) || in.sees("LONG"))
        change.type = columnType(in, change.typeText);
    if (in.acceptAny({"SET NOT NULL", "NOT NULL"})) {
        change.notNull = true;
    } else if (in.acceptAny({"DROP NOT NULL", "NULL"})) {
        change.notNull = false;
    } else if (in.accept("DROP DEFAULT")) {
        change.defaultValue = Fragment{"", in.spanFrom(start)};
    } else if (in.accept("SET DEFAULT")) {
        const Span span = operand(in)->span;
        change.defaultValue = Fragment{in.source(span), span};
    } else if (in.accept("UNSET COMMENT")) {
        change.comment = "";
    } else if (in.acceptAny({"COMMENT", "SET COMMENT"})) {
        in.accept("=");
        change.comment = commentText(in);
    } else if (change.options = columnGovernanceAction(in); !change.options.empty()) {
        return change;
    } else if (in.acceptAny({"SET", "UNSET"})) {
        in.fail("NOT NULL, DEFAULT, DATA TYPE, COMMENT, TAG or MASKING POLICY");
    } else if (!change.type) {
        in.fail("a change such as SET DATA TYPE, SET NOT NULL, DROP DEFAULT or COMMENT");
    }
    return change;
}

TableActions alterColumns(Cursor& in)
{
    const bool parentheses = in.accept("(");
    TableActions actions = in.commaList([&] { return TableAction(alterColumn(in)); });
    if (parentheses)
        in.expect(")");
    return actions;
}

TableActions additions(Cursor& in)
{
    const std::size_t start = in.offset();
    in.accept("COLUMN");
    const bool parentheses = in.accept("(");
    TableActions actions = in.commaList([&]() -> TableAction {
        in.accept("ADD");
        if (auto constraint = tableConstraint(in))
            return std::move(*constraint);
        in.accept("COLUMN");
        const bool ifNotExists = in.accept("IF NOT EXISTS");
        return AddColumn{columnDefinition(in, true), ifNotExists};
    });
    if (parentheses)
        in.expect(")");
    refuseVariablesSince(in, start, "a column list");
    return actions;
}

DropConstraint dropConstraint(Cursor& in)
{
    const std::size_t start = in.offset();
    Constraint match;
    if (in.accept("CONSTRAINT")) {
        match.name = in.identifier().text;
    } else if (!in.accept("PRIMARY KEY")) {
        match.kind = in.sees("UNIQUE") ? Constraint::Kind::Unique : Constraint::Kind::ForeignKey;
        in.acceptAny({"UNIQUE", "FOREIGN KEY"});
        match.columns = in.identifierList();
    }
    match.span = in.spanFrom(start);
    in.accept("CASCADE");
    return {std::move(match)};
}

TableActions removals(Cursor& in)
{
    if (in.seesAny({"CONSTRAINT", "PRIMARY KEY", "UNIQUE", "FOREIGN KEY"}))
        return {dropConstraint(in)};
    in.accept("COLUMN");
    const bool ifExists = in.accept("IF EXISTS");
    const bool parentheses = in.accept("(");
    TableActions actions = in.commaList([&] {
        in.accept("COLUMN");
        return TableAction(DropColumn{in.identifier(), ifExists});
    });
    if (parentheses)
        in.expect(")");
    return actions;
}

std::optional<Alter::Action> tableAction(Cursor& in)
{
    if (in.accept("CLUSTER BY"))
        return ClusterBy{clusteringKeys(in)};
    if (in.accept("DROP CLUSTERING KEY"))
        return ClusterBy{};
    if (in.seesAny({"SUSPEND RECLUSTER", "RESUME RECLUSTER", "RECLUSTER"}))
        return skipRest(in, "RECLUSTER has no effect: Freshet does not cluster rows");
    if (in.seesAny({"ADD SEARCH OPTIMIZATION", "DROP SEARCH OPTIMIZATION"}))
        return skipRest(in, "SEARCH OPTIMIZATION has no effect in Freshet");
    if (in.seesAny(
            {"ALTER CONSTRAINT", "MODIFY CONSTRAINT", "ALTER PRIMARY KEY", "MODIFY PRIMARY KEY"}))
        return skipRest(in, "The properties of a constraint have no effect in Freshet");
    if (in.seesAny({"ADD DATA METRIC FUNCTION", "DROP DATA METRIC FUNCTION"}))
        in.refuse("DATA METRIC FUNCTION");
    if (in.seesAny({"RENAME COLUMN", "RENAME CONSTRAINT"})) {
        in.take();
        const bool column = in.take().text == "COLUMN";
        const Identifier from = in.identifier();
        in.expect("TO");
        const Identifier to = in.identifier();
        return TableActions{column ? TableAction(RenameColumn{from, to})
                                   : TableAction(RenameConstraint{from, to})};
    }
    if (in.accept("ADD"))
        return additions(in);
    if (in.accept("DROP"))
        return removals(in);
    if (in.acceptAny({"ALTER", "MODIFY"}))
        return alterColumns(in);
    return {};
}

bool seesWarehouseControl(const Cursor& in)
{
    return in.seesAny({"SUSPEND", "RESUME", "ABORT ALL QUERIES"});
}

Alter::Action action(Cursor& in, ObjectKind kind)
{
    if (const auto change = kind == ObjectKind::Alert ? alertChange(in) : std::nullopt)
        return SetOptions{{*change}};
    if (in.accept("RENAME TO"))
        return Rename{in.name()};
    if (in.accept("SWAP WITH"))
        return Swap{in.name()};
    if (Options governing = governanceAction(in, kind); !governing.empty())
        return SetOptions{std::move(governing)};
    if (traitsOf(kind).nameGroup == ObjectKind::Table && kind != ObjectKind::Stream) {
        if (auto own = tableAction(in))
            return std::move(*own);
    }
    if (kind == ObjectKind::MaterializedView && in.seesAny({"SUSPEND", "RESUME"}))
        return in.take().text == "SUSPEND" ? WarehouseControl::Suspend : WarehouseControl::Resume;
    if (kind == ObjectKind::Warehouse && seesWarehouseControl(in)) {
        if (in.accept("SUSPEND"))
            return WarehouseControl::Suspend;
        if (in.accept("RESUME IF SUSPENDED"))
            return WarehouseControl::ResumeIfSuspended;
        if (in.accept("RESUME"))
            return WarehouseControl::Resume;
        const std::size_t start = in.offset();
        in.accept("ABORT ALL QUERIES");
        return NoEffect{"The statement has no effect: SYSTEM$CANCEL_QUERY stops a refresh",
                        in.spanFrom(start)};
    }
    if (kind == ObjectKind::Procedure && in.sees("EXECUTE AS"))
        return SetOptions{{executeAs(in)}};
    if (Options change = kind == ObjectKind::ExternalVolume ? storageLocationChange(in) : Options();
        !change.empty())
        return SetOptions{std::move(change)};
    if (in.sees("CONVERT TO MANAGED"))
        in.refuse("CONVERT TO MANAGED", "Copy the table with CREATE ICEBERG TABLE ... AS SELECT.");
    if (kind == ObjectKind::Table && in.sees("REFRESH"))
        in.fail("an action of a table; write ALTER DYNAMIC TABLE name REFRESH for a dynamic one");
    if (kind == ObjectKind::Pipe && !in.seesAny({"SET", "UNSET"}))
        in.fail("REFRESH, or SET PIPE_EXECUTION_PAUSED = TRUE or FALSE");
    return SetOptions{setOrUnset(in, kind)};
}

} // namespace

Definition alterStatement(Cursor& in)
{
    if (in.accept("SESSION")) {
        if (!in.seesAny({"SET", "UNSET"}))
            in.fail("SET or UNSET");
        return AlterSession{setOrUnset(in, ObjectKind::User)};
    }
    if (in.seesAny({"ACCOUNT SET", "ACCOUNT UNSET"})) {
        const ObjectName account{ObjectKind::Account, {{}, in.take().span}};
        return Alter{account, SetOptions{setOrUnset(in, account.kind)}};
    }
    const ObjectKind kind = objectKind(in, "ALTER");
    const bool current =
        kind == ObjectKind::Warehouse && (seesWarehouseControl(in) || in.sees("SET"));
    ObjectName target = current ? ObjectName{kind, {{}, in.peek().span}} : objectName(in, kind);
    return Alter{std::move(target), action(in, kind)};
}

Definition commentStatement(Cursor& in)
{
    const bool ifExists = in.accept("IF EXISTS");
    in.expect("ON");
    const bool column = in.accept("COLUMN");
    ObjectName target = objectName(in, column ? ObjectKind::Table : objectKind(in, "COMMENT ON"));
    target.ifExists |= ifExists;
    if (column && target.name.parts.size() < 2)
        in.fail("a column as table.column");
    in.expect("IS");
    const Span span = in.peek().span;
    std::string comment = commentText(in);
    if (!column)
        return Alter{target, SetOptions{{{"COMMENT", Option::Form::Text, comment, span}}}};
    const AlterColumn change{.column = {target.name.last(), target.name.span}, .comment = comment};
    target.name.parts.pop_back();
    return Alter{target, TableActions{change}};
}

} // namespace freshet::sql::grammar
