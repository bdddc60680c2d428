#include "engine/base/date_format.h"
#include "engine/base/text.h"
#include "engine/history/query_record.h"
#include "engine/history/queue_message.h"
#include "engine/load/copy/load_log.h"
#include "engine/load/formats/encoding.h"
#include "engine/load/pipes/pipes.h"
#include "engine/server/document.h"
#include "engine/server/routes.h"
#include "engine/session/loading/pipe_status.h"
#include "engine/sql/parser.h"

#include <QStringList>
#include <fmt/core.h>

#include <algorithm>
#include <sstream>

namespace freshet::server {
namespace {

constexpr std::size_t mostFilesToInsert = 5000;
constexpr std::size_t longestFilePath = 1024;
constexpr std::size_t mostFilesReported = 10'000;
constexpr std::chrono::minutes reportReach{10};

// As it is spelled, which is Snowflake's rule here, or else as SQL would read it.
catalog::ObjectPtr pipeNamed(const session::Context& context, const std::string& text)
{
    sql::Name exact;
    for (const QString& part : QString::fromStdString(text).split('.'))
        exact.parts.push_back(part.toStdString());
    try {
        const catalog::Resolver names{context.catalog()}; // The token is above roles.
        const auto pipe =
            exact.parts.size() == 3 ? names.find(exact, catalog::Kind::Pipe) : nullptr;
        return pipe ? pipe : names.require(sql::parseName(text, {}), catalog::Kind::Pipe);
    } catch (const SqlError& error) {
        throw Refusal(404, error.message);
    }
}

// Paths in requests and reports start here.
std::string folderOf(const load::Route& route)
{
    const std::string prefix = route.place ? route.place->prefix : "";
    return prefix.empty() || prefix.ends_with('/') ? prefix : prefix + "/";
}

Instant timeParameter(const Request& request, const std::string& name)
{
    const std::optional<ParsedTime> time = DateFormat::detectTimestamp(request.parameter(name));
    if (!time)
        throw Refusal(400, name + " must be a time such as 2026-03-03T09:00:00Z");
    return Instant(Duration(time->wall) - std::chrono::seconds(time->offsetSeconds.value_or(0)));
}

std::vector<load::StoredFile> filesToInsert(const Request& request, const std::string& body)
{
    std::vector<load::StoredFile> files;
    if (request.header("content-type").starts_with("text/plain")) {
        std::istringstream lines(body);
        for (std::string line; std::getline(lines, line);) {
            if (!trimmed(line).empty())
                files.push_back({std::string(trimmed(line))});
        }
    } else {
        const Json document = parseDocument(body);
        for (const Json& file : memberOf(document, "files")) {
            const Json& size = memberOf(file, "size");
            files.push_back({textOf(memberOf(file, "path")),
                             size.is_number_unsigned() ? size.get<std::int64_t>() : 0});
        }
    }
    if (files.empty() || files.size() > mostFilesToInsert)
        throw Refusal(400, fmt::format("give from 1 to {} files", mostFilesToInsert));
    for (load::StoredFile& file : files) {
        file.key.erase(0, file.key.find_first_not_of('/'));
        if (file.key.empty() || file.key.size() > longestFilePath || !load::isUtf8(file.key) ||
            file.key.find('\0') != std::string::npos ||
            ("/" + file.key + "/").find("/../") != std::string::npos)
            throw Refusal(400, "each file needs a path inside the stage, of 1,024 bytes at most");
    }
    return files;
}

Json insertFiles(session::Context& context, const load::Route& route,
                 std::vector<load::StoredFile> files)
{
    if (!route.place)
        throw Refusal(400, "the pipe is stopped: " + route.halt.value().reason);
    Json unmatched = Json::array();
    std::vector<load::StoredFile> taken;
    for (load::StoredFile& file : files) {
        const std::string path =
            std::exchange(file.key, load::keyIn(*route.place, folderOf(route) + file.key));
        if (route.takes(file.key))
            taken.push_back(std::move(file));
        else
            unmatched.push_back(path);
    }
    context.workspace.pipes().feed(route.pipe)->enqueue(taken, context.cancellation);
    context.workspace.pipes().wake();
    // Snowflake's documents name one of the two, and its clients look for the other.
    return {
        {"status", "success"}, {"responseCode", "SUCCESS"}, {"unmatchedPatternFiles", unmatched}};
}

std::vector<load::LoadRecord> pipeLoads(const session::Context& context, const load::Route& route,
                                        Instant since, Instant until = Instant::max())
{
    if (!route.table)
        return {};
    std::vector<load::LoadRecord> records = load::readLoads(
        *context.store().link(&context.cancellation), *context.snapshot(), route.table->id,
        {.since = since, .pipe = route.pipe->id, .forgotten = true});
    std::erase_if(records, [&](const load::LoadRecord& record) {
        return record.run.now >= until || record.load.status == load::LoadStatus::Skipped;
    });
    return records;
}

// Cuts `records` to what one report holds.
Json reportOf(const load::Route& route, std::vector<load::LoadRecord>& records)
{
    const bool complete = records.size() <= mostFilesReported;
    records.resize(std::min(records.size(), mostFilesReported));
    const std::string folder = folderOf(route);
    Json files = Json::array();
    for (const auto& [run, location, file] : records) {
        const std::size_t cut = file.key.starts_with(folder) ? folder.size() : 0;
        Json entry{{"path", file.key.substr(cut)},
                   {"stageLocation", location + file.key.substr(0, cut)},
                   {"fileSize", file.fileSize},
                   {"timeReceived", history::isoTime(file.received.value_or(run.now))},
                   {"lastInsertTime", history::isoTime(run.now)},
                   {"rowsInserted", file.rowsLoaded},
                   {"rowsParsed", file.rowsParsed},
                   {"errorsSeen", file.errorsSeen},
                   {"errorLimit", file.errorLimit},
                   {"complete", true},
                   {"status", std::string(load::statusCode(file.status))}};
        if (!file.errors.empty()) {
            const load::LoadError& first = file.errors.front();
            entry.update({{"firstError", first.message},
                          {"firstErrorLineNum", first.line},
                          {"firstErrorCharacterPos", first.character},
                          {"firstErrorColumnName", first.column}});
        }
        files.push_back(std::move(entry));
    }
    return {{"pipe", route.catalog->qualifiedName(*route.pipe)},
            {"completeResult", complete},
            {"files", std::move(files)}};
}

// A mark is a time in microseconds, and how many loads of that very time have been reported.
Json insertReport(const session::Context& context, const load::Route& route,
                  const std::string& mark)
{
    std::int64_t time = (context.now - reportReach).time_since_epoch().count();
    std::int64_t seen = 0;
    std::istringstream parts(mark);
    if (char between = 0; !mark.empty() && (!(parts >> time >> between >> seen) || seen < 0 ||
                                            time < 0 || Instant(Duration(time)) > context.now))
        throw Refusal(400, "beginMark must be the nextBeginMark of an earlier report");
    std::vector<load::LoadRecord> records = pipeLoads(context, route, Instant(Duration(time)));
    records.erase(records.begin(),
                  records.begin() + std::min<std::int64_t>(seen, std::ssize(records)));
    Json report = reportOf(route, records);
    for (const load::LoadRecord& record : records) {
        const std::int64_t loaded = record.run.now.time_since_epoch().count();
        seen = std::exchange(time, loaded) == loaded ? seen + 1 : 1;
    }
    report["nextBeginMark"] = fmt::format("{}_{}", time, seen);
    return report;
}

Json loadHistoryScan(const session::Context& context, const load::Route& route,
                     const Request& request)
{
    const Instant start = timeParameter(request, "startTimeInclusive");
    const Instant end = request.parameters.contains("endTimeExclusive")
                            ? timeParameter(request, "endTimeExclusive")
                            : context.now + std::chrono::milliseconds(1);
    std::vector<load::LoadRecord> records = pipeLoads(context, route, start, end);
    Json report = reportOf(route, records);
    report.update({{"startTimeInclusive", history::isoTime(start)},
                   {"endTimeExclusive", history::isoTime(end)}});
    if (!records.empty()) {
        report.update({{"rangeStartTime", history::isoTime(records.front().run.now)},
                       {"rangeEndTime", history::isoTime(records.back().run.now)}});
    }
    return report;
}

} // namespace

Response askPipe(session::Context& context, const Request& request, const std::string& body)
{
    const std::string rest = request.path.substr(pipesPath.size());
    const std::size_t slash = std::min(rest.rfind('/'), rest.size());
    const std::string action = request.method + " " + rest.substr(slash);
    const catalog::ObjectPtr pipe = pipeNamed(context, rest.substr(0, slash));
    try {
        context.require(request.method == "POST" ? "OPERATE" : "MONITOR", *pipe, {});
    } catch (const SqlError& error) {
        throw Refusal(403, error.message + ". " + error.hint);
    }
    const load::Route route = session::loading::routeOf(context, pipe);
    Json answer;
    if (action == "POST /insertFiles")
        answer = insertFiles(context, route, filesToInsert(request, body));
    else if (action == "GET /insertReport")
        answer = insertReport(context, route, request.parameter("beginMark"));
    else if (action == "GET /loadHistoryScan")
        answer = loadHistoryScan(context, route, request);
    else
        throw Refusal(404, "a pipe has POST insertFiles, GET insertReport and GET loadHistoryScan");
    const std::string id = request.parameter("requestId");
    answer["requestId"] = id.empty() ? history::newQueryId() : id;
    return documentResponse(answer);
}

} // namespace freshet::server
