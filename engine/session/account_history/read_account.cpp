// From the rows of the two exports to an Account.
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/load/store/folder_store.h"
#include "engine/session/account_history/account.h"
#include "engine/session/account_history/exported_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace freshet::session::account_history {
namespace {

using catalog::Kind;
using history::State;

constexpr const char* selectAll =
    "Export SELECT * FROM TABLE(INFORMATION_SCHEMA.DYNAMIC_TABLE_REFRESH_HISTORY(RESULT_LIMIT => "
    "10000)) as CSV, with its header.";

[[noreturn]] void refuseRow(const std::string& problem)
{
    throw SqlError(ErrorCode::BadData, problem, {}, selectAll);
}

// Unlike a name in a statement, a bare part keeps its case.
Path pathOf(std::string_view qualified)
{
    Path path(1);
    bool quoted = false;
    for (std::size_t i = 0; i < qualified.size(); ++i) {
        if (qualified[i] == '.' && !quoted)
            path.emplace_back();
        else if (qualified[i] != '"' || (quoted && qualified.substr(i + 1).starts_with('"') && ++i))
            path.back() += qualified[i];
        else
            quoted = !quoted;
    }
    if (path.size() != 3 || std::ranges::count(path, "") > 0)
        refuseRow(load::importing::excerpt(qualified) +
                  " is no name of the form database.schema.table");
    return path;
}

Path tableOf(const ExportedRow& row)
{
    const Path path{row.text("DATABASE_NAME"), row.text("SCHEMA_NAME"), row.text("NAME")};
    return std::ranges::count(path, "") == 0 ? path : pathOf(row.text("QUALIFIED_NAME"));
}

std::string textMember(std::string_view object, std::string_view key)
{
    const auto value = json::member(object, key);
    return value && json::kindOf(*value) != json::Kind::Null ? json::toText(*value) : "";
}

std::optional<std::int64_t> countMember(std::string_view object, std::string_view key)
{
    const std::string text = textMember(object, key);
    std::int64_t count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(count)
                                                                    : std::nullopt;
}

void addInputs(const std::string& list, std::map<Path, Kind>& inputs)
{
    if (json::kindOf(list) != json::Kind::Array)
        return;
    for (const std::string_view input : json::elements(list)) {
        const std::string kind = upper(textMember(input, "kind"));
        inputs[pathOf(textMember(input, "name"))] = kind.starts_with("DYNAMIC") ? Kind::DynamicTable
                                                    : kind.ends_with("VIEW")    ? Kind::View
                                                                                : Kind::Table;
    }
}

State stateOf(const ExportedRow& row)
{
    const std::string word = row.text("STATE");
    for (const State state :
         {State::Succeeded, State::Failed, State::UpstreamFailed, State::Skipped, State::Cancelled,
          State::Executing, State::Scheduled}) {
        if (equalsIgnoringCase(word, stateName(state)))
            return state;
    }
    refuseRow(load::importing::excerpt(word) + " is not the STATE of a refresh");
}

void addRefresh(const ExportedRow& row, Account& account)
{
    const State state = stateOf(row);
    if (state == State::Scheduled)
        return;
    const std::optional<Instant> dataTimestamp = row.time("DATA_TIMESTAMP");
    const std::optional<Instant> end = row.time("REFRESH_END_TIME");
    if (!dataTimestamp || (state == State::Succeeded && !end))
        refuseRow(dataTimestamp ? "a success has no REFRESH_END_TIME" : "DATA_TIMESTAMP is empty");
    const std::string statistics = row.json("STATISTICS");
    const std::string action = upper(row.text("REFRESH_ACTION"));
    Node& node = account.nodes[tableOf(row)];
    node.refreshes.push_back({.state = state,
                              .trigger = upper(row.text("REFRESH_TRIGGER")),
                              .action = action == "CUSTOM_INCREMENTAL" ? "INCREMENTAL" : action,
                              .reason = row.text("REINIT_REASON"),
                              .error = state == State::Succeeded ? "" : row.text("STATE_MESSAGE"),
                              .queryId = row.text("QUERY_ID"),
                              .dataTimestamp = *dataTimestamp,
                              .start = row.time("REFRESH_START_TIME"),
                              .end = end,
                              .inserted = countMember(statistics, "numInsertedRows"),
                              .deleted = countMember(statistics, "numDeletedRows"),
                              .targetLag = row.seconds("TARGET_LAG_SEC"),
                              .warehouse = row.text("WAREHOUSE")});
    addInputs(row.json("INPUTS_WITH_CHANGED_DATA"), node.inputs);
    if (const std::string name =
            textMember(row.json("LAST_COMPLETED_DEPENDENCY"), "qualified_name");
        !name.empty())
        node.inputs[pathOf(name)] = Kind::DynamicTable;
}

void addDescription(const ExportedRow& row, Account& account)
{
    const std::string scheduling = row.json("SCHEDULING_STATE");
    Description next{.validFrom = row.time("VALID_FROM").value_or(Instant()),
                     .validTo = row.time("VALID_TO"),
                     .downstream = equalsIgnoringCase(row.text("TARGET_LAG_TYPE"), "DOWNSTREAM"),
                     .targetLag = row.seconds("TARGET_LAG_SEC"),
                     .query = row.text("QUERY_TEXT"),
                     .suspended = textMember(scheduling, "state") == "SUSPENDED",
                     .suspendedReason = textMember(scheduling, "reason_message")};
    addInputs(row.json("INPUTS"), next.inputs);
    std::optional<Description>& kept = account.nodes[tableOf(row)].description;
    if (!kept ||
        std::pair(!kept->validTo, kept->validFrom) < std::pair(!next.validTo, next.validFrom))
        kept = std::move(next);
}

void addFile(const ExportedFile& file, Account& account)
{
    const bool graph = file.has("INPUTS") && !file.has("DATA_TIMESTAMP");
    std::vector<std::string> missing;
    const auto need = [&](std::initializer_list<const char*> columns) {
        std::ranges::copy_if(columns, std::back_inserter(missing),
                             [&](const char* column) { return !file.has(column); });
    };
    if (!file.has("QUALIFIED_NAME"))
        need({"DATABASE_NAME", "SCHEMA_NAME", "NAME"});
    if (!graph)
        need({"STATE", "DATA_TIMESTAMP", "REFRESH_END_TIME"});
    if (!missing.empty())
        refuseRow("it has no column " + join(missing, ", "));
    account.hasGraph = account.hasGraph || graph;
    account.lacksZone = account.lacksZone || file.lacksZone();
    file.read([&](const ExportedRow& row) { (graph ? addDescription : addRefresh)(row, account); });
}

// A refresh that two exports have is kept once, as the later of them saw it.
void orderRefreshes(std::vector<Refresh>& refreshes)
{
    const auto key = [](const Refresh& each) { return std::tie(each.dataTimestamp, each.queryId); };
    std::ranges::sort(refreshes, std::greater(), [](const Refresh& each) {
        return std::tie(each.dataTimestamp, each.queryId, each.end);
    });
    const auto repeated =
        std::unique(refreshes.begin(), refreshes.end(),
                    [&](const auto& a, const auto& b) { return key(a) == key(b); });
    refreshes.erase(repeated, refreshes.end());
    std::ranges::stable_sort(refreshes, std::greater(), [](const Refresh& each) {
        return std::pair(each.dataTimestamp, each.end.value_or(Instant::max()));
    });
    std::optional<Instant> reached;
    for (auto refresh = refreshes.rbegin(); refresh != refreshes.rend(); ++refresh) {
        refresh->previousDataTimestamp = reached;
        if (refresh->state == State::Succeeded)
            reached = refresh->dataTimestamp;
    }
}

void numberRefreshes(Account& account)
{
    std::vector<Refresh*> all;
    for (auto& [path, node] : account.nodes) {
        orderRefreshes(node.refreshes);
        for (auto refresh = node.refreshes.rbegin(); refresh != node.refreshes.rend(); ++refresh)
            all.push_back(&*refresh);
    }
    if (all.empty())
        refuseRow("the files hold no refresh");
    std::ranges::stable_sort(all, {}, &Refresh::dataTimestamp);
    account.from = account.until = all.front()->dataTimestamp;
    for (Refresh* refresh : all) {
        refresh->id = ++account.refreshes;
        account.until =
            std::max({account.until, refresh->dataTimestamp, refresh->start.value_or(account.until),
                      refresh->end.value_or(account.until)});
    }
}

// What is only mentioned, and the containers.
void completeNodes(Account& account)
{
    std::map<Path, Kind> mentioned;
    for (auto& [path, node] : account.nodes) {
        if (node.description)
            node.inputs = node.description->inputs;
        node.inputs.erase(path);
        mentioned.insert(node.inputs.begin(), node.inputs.end());
        mentioned[path] = node.kind;
    }
    for (const auto& [path, kind] : mentioned) {
        account.nodes.try_emplace(path, Node{.kind = kind});
        account.nodes.try_emplace({path[0], path[1]}, Node{.kind = Kind::Schema});
        account.nodes.try_emplace({path[0]}, Node{.kind = Kind::Database});
    }
    std::int64_t lastId = 0;
    for (auto& [path, node] : account.nodes)
        node.id = ++lastId;
}

} // namespace

Account readAccount(const std::vector<std::filesystem::path>& files,
                    const Cancellation& cancellation)
{
    Account account;
    for (const std::filesystem::path& file : files) {
        try {
            addFile(ExportedFile(file, cancellation), account);
        } catch (SqlError& error) {
            if (!error.message.starts_with("cannot read"))
                error.message = fmt::format("{} cannot be read: {}",
                                            load::pathText(file.filename()), error.message);
            throw;
        }
    }
    // An export of the graph's past may end before the refreshes do, and then drops nothing.
    account.dropped = static_cast<std::int64_t>(std::erase_if(account.nodes, [](const auto& entry) {
        const Node& node = entry.second;
        const std::optional<Instant> end =
            node.description ? node.description->validTo : std::nullopt;
        return end && !node.latest([&](const Refresh& each) { return each.dataTimestamp > *end; });
    }));
    numberRefreshes(account);
    completeNodes(account);
    return account;
}

} // namespace freshet::session::account_history
