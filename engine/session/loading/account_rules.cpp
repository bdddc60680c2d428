// ALTER ACCOUNT.
#include "engine/load/stages/url.h"
#include "engine/load/store/folder_store.h"
#include "engine/session/events/telemetry.h"
#include "engine/session/iceberg/volumes.h"
#include "engine/session/loading/rules.h"

namespace freshet::session::loading {
namespace {

using namespace definitions;

std::map<std::string, std::string> bucketFolders(Context& context, const sql::Option& option)
{
    constexpr const char* usage = "Write pairs such as ('s3://lake' = '/data/lake').";
    if (option.form != sql::Option::Form::List)
        refuseValue(option, usage);
    std::map<std::string, std::string> folders;
    for (const sql::Option& pair : option.items) {
        if (pair.name.empty() || pair.form != sql::Option::Form::Text)
            refuseValue(option, usage);
        const load::Url bucket = load::parseUrl(pair.name, pair.span);
        const bool plain = pair.value.find("://") == std::string::npos;
        const load::Url folder =
            load::reachableUrl((plain ? "file://" : "") + pair.value, pair.valueSpan);
        if (bucket.isLocal() || !folder.isLocal())
            refuseValue(option, usage);
        if (std::error_code ignored; !is_directory(load::pathFromText(folder.path), ignored))
            context.notice(pair.valueSpan, "There is no folder " + folder.path + " yet");
        folders[bucket.asFolder().text()] = folder.path;
    }
    return folders;
}

Change readAccountOptions(Context& context, OptionReader& reader, Occasion)
{
    std::vector<Change> changes{takePipePause(context, reader),
                                events::takeEventTable(context, reader),
                                iceberg::takeDefaults(context, reader)};
    takeField(reader, changes, "MIN_DATA_RETENTION_TIME_IN_DAYS",
              &catalog::Account::minRetentionDays,
              [](const sql::Option& option) { return integerOf(option, 0, 90); });
    reader.inert({"TRACE_LEVEL", "METRIC_LEVEL"});
    takeField(reader, changes, "BUCKET_FOLDERS", &catalog::Account::bucketFolders,
              [&](const sql::Option& option) { return bucketFolders(context, option); });
    for (const sql::Option& other : reader.rest()) {
        throw SqlError(ErrorCode::Unsupported,
                       "Freshet does not support ALTER ACCOUNT for " + other.name, other.span,
                       "ALTER SESSION sets a session's parameters.");
    }
    return inTurn(std::move(changes));
}

} // namespace

// No statement lists or describes the account.
const KindRules accountRules{.options = readAccountOptions};

} // namespace freshet::session::loading
