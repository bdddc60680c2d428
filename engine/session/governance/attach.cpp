#include "engine/session/governance/attach.h"

#include "engine/base/text.h"
#include "engine/catalog/access.h"
#include "engine/catalog/governance.h"
#include "engine/session/governance/rules.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::governance {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;
using catalog::PolicyUse;
using definitions::OptionReader;
using Form = sql::Option::Form;

constexpr std::size_t mostTags = 50;

void requireApply(const catalog::Access& access, const ObjectPtr& governing, Span span)
{
    if (governing && !access.holdsOnAccount("APPLY " + upper(kindName(governing->kind()))))
        access.require("APPLY", *governing, span);
}

std::function<void(catalog::Tags&)> takeTags(OptionReader& options)
{
    std::map<ObjectId, std::optional<std::string>> values;
    const sql::Option* option = options.take("TAG");
    for (const sql::Option& item : option ? option->items : sql::Options()) {
        if (item.name.empty())
            throw SqlError(ErrorCode::Syntax, "a tag needs a value", item.span,
                           "Write name = 'value'.");
        const ObjectPtr tag =
            applicable(options.context(), sql::parseName(item.name, item.span), Kind::Tag);
        if (item.form != Form::None)
            checkTagValue(*tag, item);
        values[tag->id] = item.form == Form::None ? std::nullopt : std::optional(item.value);
    }
    return [values](catalog::Tags& tags) {
        for (const auto& [tag, value] : values) {
            if (value)
                tags[tag] = *value;
            else
                tags.erase(tag);
        }
    };
}

PolicyUse useOf(const Context& context, const sql::Option& option, Kind kind)
{
    PolicyUse use{applicable(context, sql::parseName(option.value, option.valueSpan), kind)->id};
    std::ranges::transform(option.items, std::back_inserter(use.columns), &sql::Option::value);
    return use;
}

void refuseForeignPolicies(OptionReader& options)
{
    for (const char* name : {"PROJECTION POLICY", "AGGREGATION POLICY"}) {
        if (const sql::Option* policy = options.take(name)) {
            throw SqlError(ErrorCode::Unsupported, "Freshet does not support " + policy->name,
                           policy->span,
                           "A policy changes what queries see. Put its rule in a view.");
        }
    }
}

definitions::Change takeRowAccess(OptionReader& options)
{
    const Context& context = options.context();
    std::vector<definitions::Change> changes;
    if (const sql::Option* dropped = options.take("DROP ROW ACCESS POLICY")) {
        std::optional<ObjectId> named;
        if (dropped->form != Form::None)
            named = useOf(context, *dropped, Kind::RowAccessPolicy).policy;
        changes.emplace_back([named, span = dropped->span, &context](Object& table) {
            if (named && (!table.rowAccess || table.rowAccess->policy != named)) {
                throw SqlError(ErrorCode::Compilation,
                               "This row access policy is not attached to " +
                                   displayName(table.name),
                               span, "POLICY_REFERENCES shows the one that is.");
            }
            if (table.rowAccess)
                requireApply(*context.access(), context.catalog().get(table.rowAccess->policy),
                             span);
            table.rowAccess.reset();
        });
    }
    if (const sql::Option* added = options.take("ROW ACCESS POLICY")) {
        changes.emplace_back([use = useOf(context, *added, Kind::RowAccessPolicy),
                              span = added->span](Object& table) {
            if (table.rowAccess) {
                throw SqlError(ErrorCode::Compilation,
                               fmt::format("Object {} already has a ROW_ACCESS_POLICY. Only one "
                                           "ROW_ACCESS_POLICY is allowed at a time",
                                           displayName(table.name)),
                               span,
                               "Write DROP ROW ACCESS POLICY old, ADD ROW ACCESS POLICY new.");
            }
            table.rowAccess = use;
        });
    }
    return definitions::inTurn(std::move(changes));
}

void checkArguments(const catalog::Catalog& catalog, const Object& table, PolicyUse use,
                    const catalog::Column* masked, Span span)
{
    if (!catalog.isLive(use.policy))
        return;
    const ObjectPtr policy = catalog.get(use.policy);
    const auto& parameters = catalog::ruleOf(*policy)->parameters;
    const auto refuse = [&](const std::string& problem, std::string hint) {
        throw SqlError(ErrorCode::Compilation,
                       fmt::format("{} {} {}", kindName(policy->kind()),
                                   catalog.qualifiedName(*policy), problem),
                       span, std::move(hint));
    };
    if (masked)
        use.columns.insert(use.columns.begin(), masked->name);
    if (use.columns.size() != parameters.size()) {
        refuse(fmt::format("takes {} column(s), not {}", parameters.size(), use.columns.size()),
               masked ? "List them after USING." : "List them after ON.");
    }
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const std::string name = displayName(use.columns[i]);
        const catalog::Column* column = table.column(use.columns[i]);
        if (!column) {
            refuse(fmt::format("needs the column {}, which {} would lack", name, table.name),
                   "Name a column that it has, and take a policy off before dropping its columns.");
        }
        if (column->type.kind != parameters[i].type.kind) {
            refuse(fmt::format("takes {}, which does not match the {} of column {}",
                               typeName(parameters[i].type), typeName(column->type), name),
                   "Create a policy for that type.");
        }
        const ObjectPtr other =
            column->masking && column != masked ? catalog.get(column->masking->policy) : nullptr;
        if (other && !other->as<catalog::MaskingPolicy>()->exemptsOthers) {
            refuse(
                fmt::format("cannot take the column {}, which is masked by another policy", name),
                "Create " + displayName(other->name) + " with EXEMPT_OTHER_POLICIES = TRUE.");
        }
    }
}

void checkTagCount(const catalog::Catalog& catalog, const catalog::Tags& tags, const char* where,
                   Span span)
{
    const auto live = [&](const auto& entry) { return catalog.isLive(entry.first); };
    if (static_cast<std::size_t>(std::ranges::count_if(tags, live)) > mostTags) {
        throw SqlError(ErrorCode::InvalidValue,
                       fmt::format("at most {} different tags can be set on {}", mostTags, where),
                       span, "Unset some first.");
    }
}

} // namespace

ObjectPtr applicable(const Context& context, const sql::Name& name, Kind kind)
{
    ObjectPtr found = context.resolver().require(name, kind);
    requireApply(*context.access(), found, name.span);
    return found;
}

definitions::Change takeGovernance(OptionReader& options, Kind kind)
{
    refuseForeignPolicies(options);
    const bool hasRows = sql::traitsOf(kind).nameGroup == Kind::Table && kind != Kind::Stream;
    const definitions::Change rows = hasRows ? takeRowAccess(options) : [](Object&) {};
    const sql::Option* given = options.take("TAG");
    if (const sql::Option* policy = hasRows ? options.take("ROW ACCESS POLICY") : nullptr)
        given = policy;
    const std::optional<Span> span = given ? std::optional(given->span) : std::nullopt;
    return [rows, span, tags = takeTags(options),
            catalog = options.context().snapshot()->catalog](Object& object) {
        rows(object);
        tags(object.tags);
        // A new view has no columns yet, and is checked as it is added.
        if (span && !(object.rowAccess && object.columns.empty()))
            checkGoverned(*catalog, object, *span);
    };
}

std::function<void(catalog::Column&)> readColumnOptions(Context& context,
                                                        const sql::Options& options)
{
    OptionReader reader(context, options, "COLUMN");
    refuseForeignPolicies(reader);
    const auto tags = takeTags(reader);
    const sql::Option* taken = reader.take("MASKING POLICY");
    const bool forced = reader.take("FORCE") != nullptr;
    reader.finish();
    if (!taken)
        return [tags](catalog::Column& column) { tags(column.tags); };
    std::optional<PolicyUse> use;
    if (taken->form != Form::None)
        use = useOf(context, *taken, Kind::MaskingPolicy);

    return [tags, use, forced, span = taken->span, &context](catalog::Column& column) {
        tags(column.tags);
        if (use && !use->columns.empty() && use->columns[0] != column.name) {
            throw SqlError(ErrorCode::Compilation, "USING must start with the column to mask", span,
                           "Write USING (" + displayName(column.name) + ", ...).");
        }
        if (column.masking && use && !forced && column.masking->policy != use->policy) {
            throw SqlError(ErrorCode::Compilation,
                           "Specified column already attached to another masking policy", span,
                           "Add FORCE to replace it.");
        }
        if (column.masking)
            requireApply(*context.access(), context.catalog().get(column.masking->policy), span);
        column.masking = use;
        if (use && !use->columns.empty())
            column.masking->columns.erase(column.masking->columns.begin());
    };
}

void checkGoverned(const catalog::Catalog& catalog, const Object& object, Span span)
{
    if (object.rowAccess)
        checkArguments(catalog, object, *object.rowAccess, nullptr, span);
    catalog::Tags ofColumns;
    for (const catalog::Column& column : object.columns) {
        if (column.masking)
            checkArguments(catalog, object, *column.masking, &column, span);
        ofColumns.insert(column.tags.begin(), column.tags.end());
    }
    checkTagCount(catalog, object.tags, "an object", span);
    checkTagCount(catalog, ofColumns, "the columns of a table", span);
}

} // namespace freshet::session::governance
