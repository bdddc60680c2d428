// CREATE, ALTER and SHOW of tags.
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/catalog/governance.h"
#include "engine/session/governance/rules.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::governance {
namespace {

using catalog::Object;
using catalog::Tag;
using Texts = std::vector<std::string>;
using TagChange = std::function<void(Tag&)>;

constexpr std::size_t longestTagValue = 256;
constexpr std::size_t mostAllowedValues = 5000;

void checkLength(const sql::Option& value)
{
    if (characterCount(value.value) > longestTagValue) {
        throw SqlError(ErrorCode::InvalidValue,
                       fmt::format("a tag's value has at most {} characters", longestTagValue),
                       value.valueSpan);
    }
}

void allow(Tag& tag, const sql::Option& values)
{
    Texts& allowed = tag.allowedValues ? *tag.allowedValues : tag.allowedValues.emplace();
    for (const sql::Option& item : values.items) {
        checkLength(item);
        if (std::ranges::count(allowed, item.value) == 0)
            allowed.push_back(item.value);
    }
    if (allowed.size() > mostAllowedValues) {
        throw SqlError(ErrorCode::InvalidValue,
                       fmt::format("a tag allows at most {} values", mostAllowedValues),
                       values.span);
    }
}

void takeAllowedValues(definitions::OptionReader& options, std::vector<TagChange>& changes)
{
    if (const sql::Option* all = options.take("ALLOWED_VALUES")) {
        changes.emplace_back([values = *all](Tag& tag) {
            tag.allowedValues.reset();
            if (values.form != sql::Option::Form::None)
                allow(tag, values);
        });
    }
    if (const sql::Option* more = options.take("ADD ALLOWED_VALUES"))
        changes.emplace_back([values = *more](Tag& tag) { allow(tag, values); });
    if (const sql::Option* fewer = options.take("DROP ALLOWED_VALUES")) {
        changes.emplace_back([values = *fewer](Tag& tag) {
            for (const sql::Option& item : values.items) {
                if (!tag.allowedValues || std::erase(*tag.allowedValues, item.value) == 0)
                    definitions::refuseValue(item, "It is not among the tag's allowed values.");
            }
        });
    }
}

// Those that have been dropped meanwhile go too, since no statement can name them any more.
void removePolicies(const catalog::Catalog& catalog, Tag& tag,
                    const std::function<bool(const Object&)>& removed)
{
    std::erase_if(tag.policies,
                  [&](ObjectId id) { return !catalog.isLive(id) || removed(*catalog.get(id)); });
}

void takePolicies(const Context& context, definitions::OptionReader& options,
                  std::vector<TagChange>& changes)
{
    const sql::Option* set = options.take("MASKING POLICIES");
    const sql::Option* given = set ? set : options.take("UNSET MASKING POLICIES");
    if (!given)
        return;
    const bool forced = options.take("FORCE") != nullptr;
    context.requireOnAccount("APPLY MASKING POLICY", given->span);
    for (const sql::Option& item : given->items) {
        const catalog::ObjectPtr policy = context.resolver().require(
            sql::parseName(item.value, item.valueSpan), catalog::Kind::MaskingPolicy);
        changes.emplace_back([policy, forced, sets = set != nullptr, span = item.span,
                              catalog = context.snapshot()->catalog](Tag& tag) {
            const Type& type = catalog::ruleOf(*policy)->parameters[0].type;
            if (!sets && std::ranges::count(tag.policies, policy->id) == 0)
                throw SqlError(ErrorCode::Compilation, "This policy is not set on the tag", span);
            removePolicies(*catalog, tag, [&](const Object& held) {
                const bool rival = catalog::ruleOf(held)->parameters[0].type.kind == type.kind;
                if (rival && !forced && held.id != policy->id) {
                    throw SqlError(ErrorCode::Compilation,
                                   "The tag already has a masking policy for " + typeName(type),
                                   span, "Add FORCE to replace " + displayName(held.name) + ".");
                }
                return rival;
            });
            if (sets)
                tag.policies.push_back(policy->id);
        });
    }
}

definitions::Change readTagOptions(Context& context, definitions::OptionReader& options,
                                   definitions::Occasion)
{
    std::vector<TagChange> changes;
    takeAllowedValues(options, changes);
    takePolicies(context, options, changes);
    options.inert({"PROPAGATE", "ON_CONFLICT"}, "a tag does not follow data to other objects");
    options.inert({"MULTI_VALUE"}, "a tag has one value on an object");
    return [changes](Object& object) {
        Tag tag = *object.as<Tag>();
        for (const TagChange& change : changes)
            change(tag);
        object.detail = std::move(tag);
    };
}

definitions::Record tagRecord(const Context& context, const Object& object)
{
    const definitions::Place place(context.catalog(), object);
    const auto& allowed = object.as<Tag>()->allowedValues;
    return {{"created_on", object.createdOn},
            {"name", object.name},
            {"database_name", place.database},
            {"schema_name", place.schema},
            {"owner", object.owner},
            {"comment", object.comment},
            definitions::orNull("allowed_values", allowed ? textArray(*allowed) : ""),
            {"owner_role_type", "ROLE"},
            {"propagate", "NONE"},
            definitions::orNull("on_conflict")};
}

std::string quotedList(Texts texts)
{
    std::ranges::transform(texts, texts.begin(), quoteText);
    return join(texts, ", ");
}

std::string tagDdl(const catalog::Catalog&, const Object& object, const std::string& common)
{
    const Texts allowed = object.as<Tag>()->allowedValues.value_or(Texts());
    return (allowed.empty() ? "" : " allowed_values " + quotedList(allowed)) + common;
}

} // namespace

const definitions::KindRules tagRules{
    readTagOptions, tagRecord, nullptr, tagDdl, {"APPLY", "READ"}};

void checkTagValue(const Object& tag, const sql::Option& value)
{
    checkLength(value);
    const auto& allowed = tag.as<Tag>()->allowedValues;
    if (allowed && std::ranges::count(*allowed, value.value) == 0) {
        throw SqlError(ErrorCode::InvalidValue,
                       fmt::format("Value {} is not allowed by the specified allowed_values for "
                                   "tag '{}'",
                                   quoteText(value.value), tag.name),
                       value.valueSpan,
                       allowed->empty() ? "It allows none."
                                        : "Choose from " + quotedList(*allowed) + ".");
    }
}

std::string textArray(const Texts& texts)
{
    Texts elements;
    elements.reserve(texts.size());
    for (const std::string& text : texts)
        elements.push_back(json::fromText(text));
    return json::fromElements({elements.begin(), elements.end()});
}

} // namespace freshet::session::governance
