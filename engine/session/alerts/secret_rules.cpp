// CREATE, ALTER, SHOW and DESCRIBE of secrets. No statement gives a value back.
#include "engine/base/text.h"
#include "engine/catalog/alert.h"
#include "engine/schedule/notify/notifier.h"
#include "engine/session/alerts/rules.h"

namespace freshet::session::alerts {
namespace {

constexpr const char* secretType = "GENERIC_STRING";

definitions::Change secretOptions(Context& context, definitions::OptionReader& reader,
                                  definitions::Occasion occasion)
{
    const bool creates = occasion == definitions::Occasion::Create;
    const sql::Option* type = creates ? reader.take("TYPE") : nullptr;
    if (type && !equalsIgnoringCase(type->value, secretType)) {
        throw SqlError(ErrorCode::Unsupported,
                       "Freshet does not support secrets of type " + upper(type->value), type->span,
                       "A webhook's secret has TYPE = GENERIC_STRING.");
    }
    const sql::Option* value = reader.take("SECRET_STRING");
    if (creates && (!type || !value)) {
        throw SqlError(ErrorCode::InvalidProperty,
                       type ? "Missing option(s): SECRET_STRING" : "Missing option(s): TYPE");
    }
    if (!value)
        return [](catalog::Object&) {};
    if (value->form != sql::Option::Form::Text)
        throw SqlError(ErrorCode::InvalidValue, "a secret's value must be a string", value->span);
    const catalog::Secret secret{context.workspace.notifier().keepSecret(value->value)};
    return [secret](catalog::Object& object) {
        object.detail = catalog::Apart<catalog::Secret>(secret);
    };
}

definitions::Record secretRecord(const Context& context, const catalog::Object& object)
{
    const definitions::Place place(context.catalog(), object);
    return {{"created_on", object.createdOn}, {"name", object.name},
            {"schema_name", place.schema},    {"database_name", place.database},
            {"owner", object.owner},          definitions::orNull("comment", object.comment),
            {"secret_type", secretType},      definitions::orNull("oauth_scopes"),
            {"owner_role_type", "ROLE"}};
}

std::string secretDdl(const catalog::Catalog&, const catalog::Object&, const std::string& common)
{
    return std::string(" TYPE = ") + secretType + common;
}

// A webhook follows its secret's replacement, or rotating one would silence it.
void settleSecret(Context& context, const catalog::ObjectPtr& secret, definitions::Occasion)
{
    std::vector<ObjectId> users;
    for (const auto& user : context.catalog().liveObjects(catalog::Kind::Integration)) {
        const auto old = context.catalog().get(user->as<catalog::Integration>()->webhook.secret);
        if (old && old->droppedOn && old->parent == secret->parent && old->name == secret->name &&
            old->owner == secret->owner)
            users.push_back(user->id);
    }
    if (users.empty())
        return;
    context.store().commit([&](catalog::Catalog& catalog) {
        for (const ObjectId user : users) {
            catalog.update(user, [&](catalog::Object& object) {
                std::get<catalog::Integration>(object.detail).webhook.secret = secret->id;
            });
        }
    });
}

} // namespace

const definitions::KindRules secretRules{secretOptions, secretRecord,      nullptr,
                                         secretDdl,     {"READ", "USAGE"}, settleSecret};

} // namespace freshet::session::alerts
