#include "engine/session/export/export.h"

#include "engine/base/text.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/export/bundle.h"
#include "engine/session/views/cells.h"

#include <algorithm>

namespace freshet::session::exporting {
namespace {

views::Fields exportRow(const Piece& piece, const Finding* finding)
{
    constexpr const char* rules[] = {"REFUSED_IN_SNOWFLAKE", "FULL_IN_SNOWFLAKE", "LEFT_OUT",
                                     "OTHER_DATABASE", "NOT_A_MODEL"};
    using views::nullIfEmpty;
    const bool refused = finding && finding->rule == Finding::Rule::Refused;
    return {{"FILE", nullIfEmpty(piece.file)},
            {"TEXT", finding ? finding->message : piece.text},
            {"UNLOAD_QUERY", nullIfEmpty(piece.unloadQuery)},
            {"FOLDER", nullIfEmpty(piece.folder)},
            {"STAGE", nullIfEmpty(piece.stage)},
            {"NAME", nullIfEmpty(finding ? finding->name : "")},
            {"SEVERITY", nullIfEmpty(refused   ? "ERROR"
                                     : finding ? "WARNING"
                                               : "")},
            {"RULE", nullIfEmpty(finding ? rules[static_cast<int>(finding->rule)] : "")}};
}

} // namespace

Bundle::Bundle(Context& context, catalog::ObjectPtr database, bool withData)
    : context(context), database(std::move(database)), withData(withData),
      objects(definitions::inDependencyOrder(context, this->database))
{
}

std::string Bundle::nameOf(const catalog::Object& object) const
{
    return definitions::qualifiedSqlName(context.catalog().path(object));
}

const std::string& Bundle::slugOf(const catalog::Object& object)
{
    const auto [slug, added] = m_slugs.try_emplace(object.id);
    if (!added)
        return slug->second;
    constexpr std::size_t longest = 80;
    std::string word = lower(object.name.substr(0, longest));
    std::ranges::replace_if(
        word, [](char c) { return !isLetter(c) && !isDigit(c); }, '_');
    // Windows keeps these for its devices.
    const bool reserved = word == "con" || word == "prn" || word == "aux" || word == "nul" ||
                          (word.size() == 4 && isDigit(word[3]) &&
                           (word.starts_with("com") || word.starts_with("lpt")));
    slug->second = reserved || word.empty() || isDigit(word[0]) ? "_" + word : word;
    for (int number = 2; !m_taken.insert(slug->second).second; ++number)
        slug->second = word + "_" + std::to_string(number);
    return slug->second;
}

void Bundle::note(Finding::Rule rule, const catalog::Object& object, std::string message)
{
    Finding finding{rule, nameOf(object), std::move(message)};
    if (std::ranges::none_of(findings, [&](const Finding& other) {
            return other.name == finding.name && other.message == finding.message;
        }))
        findings.push_back(std::move(finding));
}

ResultSet exportRows(Context& context, const views::Arguments& arguments)
{
    const sql::Name name =
        arguments.name("DATABASE_NAME").value_or(sql::Name{{context.session.environment.database}});
    const catalog::ObjectPtr database = context.resolver().require(name, catalog::Kind::Database);
    definitions::requireWritable(*database, name.span);
    Bundle bundle(context, database, arguments.flag("DATA"));
    noteRefreshModes(bundle);
    noteHiddenDefinitions(bundle);
    if (arguments.flag("DBT")) {
        writeDbtProject(bundle);
    } else {
        Script script(bundle, "database.sql", "It makes the database and all that is in it.");
        for (const definitions::Defined& defined : bundle.objects)
            script.create(*defined.object);
        script.finish();
    }
    ResultSet result = views::withColumnsOf(exportRow({}, nullptr));
    for (const Piece& piece : bundle.pieces)
        views::addRow(result, exportRow(piece, nullptr));
    std::ranges::stable_sort(bundle.findings, {}, &Finding::rule);
    for (const Finding& finding : bundle.findings)
        views::addRow(result, exportRow({}, &finding));
    return result;
}

} // namespace freshet::session::exporting
