#include "engine/base/secrets.h"
#include "engine/base/text.h"
#include "engine/catalog/iceberg.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/foreign_keys.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/properties.h"
#include "engine/session/definitions/roles.h"
#include "engine/session/export/bundle.h"
#include "engine/session/governance/ddl.h"
#include "engine/sql/cursor.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace freshet::session::exporting {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;

constexpr const char* placeholder = "SET_ME";
constexpr std::string_view replacing = "create or replace ";

std::string commentedOut(const std::string& text)
{
    std::string lines = "-- ";
    for (const char c : text)
        lines += c == '\n' || c == '\r' ? std::string("\n-- ") : std::string(1, c);
    return lines;
}

// Counters go on from where the rows left them.
Object withCountersMoved(const Context& context, Object object)
{
    const storage::Counters& counters = context.store().counters();
    if (auto* sequence = std::get_if<catalog::Sequence>(&object.detail))
        sequence->start = counters.peek(object.id, sequence->start);
    for (catalog::Column& column : object.columns) {
        if (column.identity)
            column.identity->start = counters.peek(column.identityCounter, column.identity->start);
    }
    return object;
}

// A webhook that was written without a SECRET has its key in the path of its URL, or in a header.
bool hideKeys(catalog::Webhook& webhook)
{
    const catalog::Webhook given = webhook;
    const auto isOpen = [](const std::string& text) {
        return text.find("SNOWFLAKE_WEBHOOK_SECRET") == std::string::npos;
    };
    const std::size_t path = webhook.url.find('/', webhook.url.find("://") + 3);
    if (webhook.secret == ObjectId{} && path != std::string::npos && path + 1 < webhook.url.size())
        webhook.url.replace(path + 1, std::string::npos, placeholder);
    for (auto& [name, value] : webhook.headers) {
        if (isOpen(value) && !equalsIgnoringCase(name, "Content-Type"))
            value = placeholder;
    }
    return webhook.url != given.url || webhook.headers != given.headers;
}

// A container or an object of the account may be there already, and is then shared.
std::string creationOf(Bundle& bundle, const Object& object)
{
    Object shown = bundle.withData ? withCountersMoved(bundle.context, object) : object;
    if (auto* integration = std::get_if<catalog::Integration>(&shown.detail);
        integration && hideKeys(integration->webhook)) {
        bundle.note(Finding::Rule::LeftOut, object,
                    fmt::format("What may be a key in its URL or headers is now {}.", placeholder));
    }
    const bool shared = object.parent == catalog::account || object.kind() == Kind::Schema;
    const std::string ddl = definitions::ddlText(
        bundle.context.catalog(), shown, (shared ? "if not exists " : "") + bundle.nameOf(object));
    const std::string statement = "create " + ddl.substr(replacing.size());
    std::string safe = redacted(statement);
    std::string unmasked = safe; // Some kinds mask their own DDL already.
    std::ranges::replace(unmasked, '*', 'x');
    if (redacted(unmasked) != unmasked)
        bundle.note(Finding::Rule::LeftOut, object,
                    "A secret in its text is masked. Write it in again.");
    if (object.kind() != Kind::Secret)
        return safe;
    return fmt::format("{} SECRET_STRING = '{}';", safe.substr(0, safe.size() - 1), placeholder);
}

// The session parameters that an object has kept from its creation.
Settings settingsOf(const Object& object)
{
    if (const auto* table = object.as<catalog::DynamicTable>())
        return table->settings;
    const auto* pipe = object.as<catalog::Pipe>();
    return pipe ? pipe->settings : Settings();
}

std::string changedSettings(const Settings& from, const Settings& to)
{
    std::string text;
    const auto add = [&]<typename T>(const char* name, T Settings::*field) {
        if constexpr (std::is_same_v<T, int>)
            text += from.*field == to.*field ? "" : fmt::format(" {} = {}", name, to.*field);
        else if (from.*field != to.*field)
            text += fmt::format(" {} = {}", name, quoteText(to.*field));
    };
    add("timezone", &Settings::timeZone);
    add("week_start", &Settings::weekStart);
    add("week_of_year_policy", &Settings::weekOfYearPolicy);
    add("two_digit_century_start", &Settings::twoDigitCenturyStart);
    add("date_input_format", &Settings::dateInputFormat);
    add("time_input_format", &Settings::timeInputFormat);
    add("timestamp_input_format", &Settings::timestampInputFormat);
    add("date_output_format", &Settings::dateOutputFormat);
    add("time_output_format", &Settings::timeOutputFormat);
    add("timestamp_ntz_output_format", &Settings::timestampNtzOutputFormat);
    add("timestamp_ltz_output_format", &Settings::timestampLtzOutputFormat);
    add("timestamp_tz_output_format", &Settings::timestampTzOutputFormat);
    return text;
}

// Whether it is the value of an option or, in a body of statements, a string.
bool isNamedIn(const std::string& statement, const Object& object)
{
    const std::string quoted = upper(quoteText(definitions::sqlName(object.name)));
    if (object.kind() == Kind::Integration && upper(statement).find(quoted) != std::string::npos)
        return true;
    for (sql::Cursor in(statement, {}); in.peek().kind != sql::TokenKind::End; in.take()) {
        const sql::Token& value = in.peek(1);
        if (in.sees(object.kind() == Kind::User ? "USER" : "=") &&
            (value.kind == sql::TokenKind::Text ? upper(quoteText(value.text)) == quoted
                                                : value.text == object.name))
            return true;
    }
    return false;
}

} // namespace

Script::Script(Bundle& bundle, std::string file, const std::string& purpose, const Script* earlier)
    : m_bundle(bundle), m_file(std::move(file)), m_earlier(earlier)
{
    add(commentedOut(fmt::format("Database {}, exported from Freshet. {}\nIt replaces nothing, and "
                                 "fails at an object that exists.",
                                 bundle.nameOf(*bundle.database), purpose)));
    add("alter session set timezone = " + quoteText(m_settings.timeZone) + ";");
}

void Script::add(const std::string& statement)
{
    m_bundle.pieces.push_back({m_file, statement + "\n\n"});
}

void Script::create(const Object& object)
{
    if (definitions::isSystemRole(object) || (m_earlier && m_earlier->m_made.contains(object.id)) ||
        !m_made.insert(object.id).second)
        return;
    const std::string statement = creationOf(m_bundle, withKeysPutOff(object));
    const bool runs = examine(m_bundle, object, statement);
    provideNamedIn(statement);
    use(object);
    const std::string name = m_bundle.nameOf(object);
    std::string text;
    for (const Finding& finding : m_bundle.findings)
        text += finding.name == name ? commentedOut(finding.message) + "\n" : "";
    add(text + (runs ? statement : commentedOut(statement)));
    if (object.kind() <= Kind::Schema)
        adjustExisting(object);
    if (m_bundle.withData && runs)
        load(object);
}

// An ordinary table's foreign key holds a name, which may mean nothing now, or a table made later.
Object Script::withKeysPutOff(Object object)
{
    if (!object.is(catalog::TableForm::Standard))
        return object;
    const catalog::Catalog& catalog = m_bundle.context.catalog();
    const ObjectPtr whole = catalog.get(object.id);
    std::erase_if(
        std::get<catalog::Table>(object.detail).constraints, [&](const catalog::Constraint& key) {
            if (key.kind != catalog::Constraint::Kind::ForeignKey)
                return false;
            const ObjectPtr target = definitions::referencedTable(m_bundle.context, *whole, key);
            const bool listsColumns = key.body.ends_with(')');
            if (!target || (listsColumns && definitions::referencedColumns(*target, key).size() <
                                                key.columns.size())) {
                m_bundle.note(
                    Finding::Rule::LeftOut, *whole,
                    fmt::format("Its foreign key to {} is left out: nothing has those names now.",
                                key.body));
                return true;
            }
            if (m_made.contains(target->id) ||
                !definitions::isWithin(catalog, *target, m_bundle.database->id))
                return false;
            m_laterKeys.emplace_back(whole, definitions::constraintText(catalog, *whole, key));
            return true;
        });
    return object;
}

void Script::prepareFor(const Object& object)
{
    const std::string statement = creationOf(m_bundle, object);
    examine(m_bundle, object, statement);
    provideNamedIn(statement);
}

void Script::provideNamedIn(const std::string& statement)
{
    const catalog::Catalog& catalog = m_bundle.context.catalog();
    for (const Kind kind : {Kind::Warehouse, Kind::Integration, Kind::ExternalVolume, Kind::User}) {
        for (const ObjectPtr& object : catalog.children(catalog::account, kind)) {
            if (m_made.contains(object->id) || !definitions::isVisible(m_bundle.context, *object) ||
                !isNamedIn(statement, *object))
                continue;
            if (const auto* integration = object->as<catalog::Integration>())
                provideSecret(*object, integration->webhook.secret);
            create(*object);
        }
    }
}

void Script::provideSecret(const Object& user, ObjectId id)
{
    const catalog::Catalog& catalog = m_bundle.context.catalog();
    const ObjectPtr secret = catalog.get(id);
    if (!secret || !catalog.isLive(id))
        return;
    if (definitions::isWithin(catalog, *secret, m_bundle.database->id))
        return create(*secret);
    m_bundle.note(Finding::Rule::Outside, user,
                  fmt::format("It uses {}, which must be there first.", m_bundle.nameOf(*secret)));
}

// Names in a definition resolve in its schema.
void Script::use(const Object& object)
{
    const ObjectPtr parent = m_bundle.context.catalog().get(object.parent);
    if (!parent || parent->kind() != Kind::Schema) {
        m_schema = object.kind() <= Kind::Schema ? ObjectId{} : m_schema;
        return;
    }
    if (std::exchange(m_schema, parent->id) != parent->id)
        add("use schema " + m_bundle.nameOf(*parent) + ";");
    const Settings wanted = settingsOf(object);
    if (wanted != m_settings)
        add("alter session set" + changedSettings(std::exchange(m_settings, wanted), wanted) + ";");
}

// These two are there before the script runs, so their CREATE sets nothing.
void Script::adjustExisting(const Object& container)
{
    const bool database = container.kind() == Kind::Database;
    if (container.name != (database ? "FRESHET" : "PUBLIC"))
        return;
    const std::string alter =
        fmt::format("alter {} {}", database ? "database" : "schema", m_bundle.nameOf(container));
    Object plain = container;
    if (plain.properties.erase("WITH MANAGED ACCESS") > 0)
        add(alter + " enable managed access;");
    const std::string ddl = definitions::ddlText(m_bundle.context.catalog(), plain, "#");
    if (const std::string options = ddl.substr(ddl.find('#') + 1); options != ";")
        add(alter + " set" + options);
}

void Script::load(const Object& table)
{
    const catalog::Snapshot& snapshot = *m_bundle.context.snapshot();
    if (const auto* dynamic = table.as<catalog::DynamicTable>();
        dynamic && !dynamic->initializeOnCreate && snapshot.progress(table.id))
        add("alter dynamic table " + m_bundle.nameOf(table) + " refresh;");
    if (table.kind() != Kind::Table || table.is(catalog::TableForm::Event) ||
        isReadFromFiles(table) || snapshot.table(table.id).rows == 0)
        return;
    if (m_stage.empty()) {
        m_stage = m_bundle.nameOf({.parent = table.parent, .name = "FRESHET_EXPORT_FILES"});
        add("create or replace temporary stage " + m_stage + ";");
    }
    m_bundle.pieces.push_back(rowsOf(m_bundle, table, m_stage));
    m_bundle.pieces.back().file = m_file;
}

void Script::finish()
{
    const catalog::Catalog& catalog = m_bundle.context.catalog();
    if (m_earlier)
        std::ranges::copy(m_earlier->m_laterKeys, std::back_inserter(m_laterKeys));
    for (const auto& [table, key] : m_laterKeys) {
        use(*table);
        add(fmt::format("alter table {} add {};", m_bundle.nameOf(*table), key));
    }
    for (const auto& [object, needs] : m_bundle.objects) {
        const std::string name = m_bundle.nameOf(*object);
        for (const std::string& statement : governance::laterStatements(catalog, *object, name))
            add(statement);
        const std::string alter = fmt::format("alter {} {}", lower(kindName(object->kind())), name);
        const auto* dynamic = object->as<catalog::DynamicTable>();
        if (dynamic && dynamic->suspension && !dynamic->suspension->inherited)
            add(alter + " suspend;");
        if (object->pipePause && object->pipePause->paused)
            add(alter + " set pipe_execution_paused = true;");
    }
    if (m_earlier)
        m_made.insert(m_earlier->m_made.begin(), m_earlier->m_made.end());
    const Grants grants = grantsOf(m_bundle, m_made);
    for (const ObjectPtr& role : grants.roles)
        create(*role);
    if (!grants.statements.empty())
        add(join(grants.statements, "\n"));
}

} // namespace freshet::session::exporting
