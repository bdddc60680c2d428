#include "engine/monitor/details.h"

#include "engine/base/text.h"
#include "engine/monitor/records.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace freshet::monitor {
namespace {

bool hasAny(const Snapshot& snapshot, Kind kind)
{
    return std::ranges::count(snapshot.objects(), kind, &Object::kind) > 0;
}

bool isPolicy(const Object& object)
{
    return object.kind == Kind::MaskingPolicy || object.kind == Kind::RowAccessPolicy;
}

void addDetail(Details& details, Aspect aspect, std::string text)
{
    if (!text.empty())
        details[aspect].push_back(std::move(text));
}

std::string pathIn(const Record& record, std::initializer_list<const char*> columns)
{
    std::vector<std::string> parts;
    for (const char* column : columns) {
        if (const std::string part = record.text(column); !part.empty())
            parts.push_back(displayName(part));
    }
    return join(parts, ".");
}

std::string tagIn(const Record& record)
{
    return fmt::format("{} = {}", record.text("TAG_NAME"), record.text("TAG_VALUE"));
}

class DetailsReader {
public:
    using Visit = std::function<void(const Record&)>;

    DetailsReader(client::Connection& connection, const Snapshot& snapshot, const Object& object)
        : m_connection(connection), m_snapshot(snapshot), m_object(object),
          m_name(quoteText(object.sqlName()))
    {
    }

    void addOwnSettings(Details& details) const
    {
        if (m_object.kind == Kind::ExternalTable) {
            addShown(details, "EXTERNAL TABLES",
                     {{"invalid_reason", Aspect::Problem},
                      {"location", Aspect::Location},
                      {"file_format_type", Aspect::FileFormat}});
        } else if (m_object.kind == Kind::MaterializedView) {
            addShown(
                details, "MATERIALIZED VIEWS",
                {{"invalid_reason", Aspect::Problem}, {"source_table_name", Aspect::BaseTable}});
        } else if (m_object.variety == Variety::Iceberg) {
            addShown(
                details, "ICEBERG TABLES",
                {{"external_volume_name", Aspect::Volume}, {"base_location", Aspect::Location}});
        } else if (m_object.variety == Variety::Hybrid) {
            each("SHOW INDEXES IN TABLE " + m_object.sqlName(), [&](const Record& index) {
                addDetail(details, Aspect::Indexes,
                          index.text("name") + " " + index.text("columns"));
            });
        } else if (m_object.variety == Variety::Event) {
            addEventScopes(details);
        }
    }

    void addUses(Details& details) const
    {
        if (isPolicy(m_object)) {
            eachOf("POLICY_REFERENCES(POLICY_NAME => " + m_name + ")", [&](const Record& use) {
                addDetail(details, Aspect::AppliedTo,
                          pathIn(use, {"REF_DATABASE_NAME", "REF_SCHEMA_NAME", "REF_ENTITY_NAME",
                                       "REF_COLUMN_NAME"}));
            });
        } else if (m_object.kind == Kind::Tag) {
            each(fmt::format(
                     "SELECT * FROM SNOWFLAKE.ACCOUNT_USAGE.TAG_REFERENCES WHERE TAG_ID = {}",
                     m_object.id),
                 [&](const Record& use) {
                     addDetail(details, Aspect::AppliedTo,
                               pathIn(use, {"OBJECT_DATABASE", "OBJECT_SCHEMA", "OBJECT_NAME",
                                            "COLUMN_NAME"}) +
                                   " = " + use.text("TAG_VALUE"));
                 });
        }
    }

    void addGrants(Details& details) const
    {
        if (!m_object.hasRows())
            return;
        std::map<std::string, std::vector<std::string>> byRole;
        each(fmt::format("SHOW GRANTS ON {} {}", sqlWords(m_object.kind), m_object.sqlName()),
             [&](const Record& grant) {
                 if (grant.text("privilege") != "OWNERSHIP")
                     byRole[grant.text("grantee_name")].push_back(grant.text("privilege"));
             });
        for (const auto& [role, privileges] : byRole)
            addDetail(details, Aspect::Privileges, role + " (" + join(privileges, ", ") + ")");
    }

    void eachPolicy(const Visit& visit) const
    {
        if (isGoverned() && std::ranges::any_of(m_snapshot.objects(), isPolicy)) {
            eachOf(fmt::format(
                       "POLICY_REFERENCES(REF_ENTITY_NAME => {}, REF_ENTITY_DOMAIN => 'TABLE')",
                       m_name),
                   visit);
        }
    }

    void eachTag(const Visit& visit) const
    {
        const bool container = m_object.kind == Kind::Database || m_object.kind == Kind::Schema;
        if ((isGoverned() || (container && !m_object.builtIn)) && hasAny(m_snapshot, Kind::Tag)) {
            eachOf(fmt::format("TAG_REFERENCES({}, '{}')", m_name,
                               container ? sqlWords(m_object.kind) : "TABLE"),
                   visit);
        }
    }

    void eachColumnTag(const Visit& visit) const
    {
        if (isGoverned() && hasAny(m_snapshot, Kind::Tag))
            eachOf(fmt::format("TAG_REFERENCES_ALL_COLUMNS({}, 'TABLE')", m_name), visit);
    }

private:
    [[nodiscard]] bool isGoverned() const
    {
        return m_object.hasRows() && m_object.kind != Kind::Stream && !m_object.builtIn;
    }

    void each(std::string sql, const Visit& visit) const
    {
        const ResultSet result = query(m_connection, std::move(sql));
        for (const Row& row : result.rows)
            visit(Record(result, row));
    }

    void eachOf(const std::string& call, const Visit& visit) const
    {
        each("SELECT * FROM TABLE(INFORMATION_SCHEMA." + call + ")", visit);
    }

    void addShown(Details& details, const char* plural, Spellings<Aspect> columns) const
    {
        each(fmt::format("SHOW {} IN SCHEMA {}.{}", plural, quoteName(m_object.database),
                         quoteName(m_object.schema)),
             [&](const Record& record) {
                 if (record.text("name") != m_object.name)
                     return;
                 for (const auto& [column, aspect] : columns)
                     addDetail(details, aspect, record.text(column));
             });
    }

    // The databases whose events go to this table, by their own setting or the account's.
    void addEventScopes(Details& details) const
    {
        for (const Object& database : m_snapshot.objects()) {
            if (database.kind != Kind::Database || database.builtIn)
                continue;
            each("SHOW PARAMETERS LIKE 'EVENT_TABLE' IN DATABASE " + database.sqlName(),
                 [&](const Record& parameter) {
                     if (parameter.text("value") == m_object.path())
                         addDetail(details, Aspect::EventsOf, database.name);
                 });
        }
    }

    client::Connection& m_connection;
    const Snapshot& m_snapshot;
    const Object& m_object;
    std::string m_name; // As a string literal.
};

} // namespace

Details readDetails(client::Connection& connection, const Snapshot& snapshot, const Object& object)
{
    Details details;
    const DetailsReader reader(connection, snapshot, object);
    reader.addOwnSettings(details);
    reader.addUses(details);
    reader.addGrants(details);
    reader.eachTag([&](const Record& tag) { addDetail(details, Aspect::Tags, tagIn(tag)); });
    reader.eachPolicy([&](const Record& policy) {
        const std::string name = policy.text("POLICY_NAME");
        if (policy.text("POLICY_KIND") == "ROW_ACCESS_POLICY")
            addDetail(details, Aspect::RowAccessPolicy, name);
        else
            addDetail(details, Aspect::MaskingPolicies,
                      fmt::format("{} ({})", name, policy.text("REF_COLUMN_NAME")));
    });
    return details;
}

std::map<std::string, Details> readColumnDetails(client::Connection& connection,
                                                 const Snapshot& snapshot, const Object& relation)
{
    std::map<std::string, Details> columns;
    const DetailsReader reader(connection, snapshot, relation);
    reader.eachPolicy([&](const Record& policy) {
        if (policy.text("POLICY_KIND") == "MASKING_POLICY")
            addDetail(columns[policy.text("REF_COLUMN_NAME")], Aspect::MaskingPolicies,
                      policy.text("POLICY_NAME"));
    });
    reader.eachColumnTag([&](const Record& tag) {
        addDetail(columns[tag.text("COLUMN_NAME")], Aspect::Tags, tagIn(tag));
    });
    return columns;
}

} // namespace freshet::monitor
