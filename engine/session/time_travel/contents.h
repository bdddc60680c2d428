// What the clone of a database or a schema holds.
#pragma once

#include "engine/session/time_travel/past.h"
#include "engine/sql/definitions.h"

namespace freshet::session::time_travel {

[[nodiscard]] bool hasRows(const catalog::Object& object);
// By a CLONE of its own, and not only with what holds it.
[[nodiscard]] bool isCloneable(catalog::Kind kind);
[[nodiscard]] catalog::Object::Detail clonedDetail(const Context& context,
                                                   const catalog::Object& source);

class Contents {
public:
    struct Copy {
        catalog::ObjectPtr source;
        storage::Version version = 0;
        catalog::Object clone;
    };

    Contents(Context& context, const sql::CloneSource& clause);

    // Copies what `source` holds into `clone`, containers before their contents.
    void gather(const catalog::Object& source, const catalog::Object& clone);

    const std::optional<Past> past;
    std::vector<Copy> copies;

private:
    // What it was called there at the moment. Nothing if it was not there.
    [[nodiscard]] std::optional<std::string> nameIn(const catalog::Object& container,
                                                    const catalog::Object& object) const;
    // Nothing for a table that stays out.
    [[nodiscard]] std::optional<storage::Version> versionOf(const catalog::Object& object);
    [[nodiscard]] catalog::Object copyOf(const catalog::Object& source,
                                         const catalog::Object& container) const;
    void leaveOut(const catalog::Object& object, std::string_view why);

    Context& m_context;
    const sql::CloneSource& m_clause;
    bool m_ofDatabase = false;
};

} // namespace freshet::session::time_travel
