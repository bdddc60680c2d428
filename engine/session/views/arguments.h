// The arguments of a system table function. All are optional, and NULL counts as not given.
#pragma once

#include "engine/session/context.h"
#include "engine/sql/clauses.h"

namespace freshet::session::views {

class Arguments {
public:
    // Matches `given` to `parameters` by name or by position. Raises for any that fits none.
    Arguments(const Context& context, const sql::Name& function,
              const std::vector<std::string>& parameters, const std::vector<plan::Constant>& given);

    [[nodiscard]] bool has(const std::string& parameter) const;
    [[nodiscard]] std::optional<std::string> text(const std::string& parameter) const;
    [[nodiscard]] std::optional<sql::Name> name(const std::string& parameter) const;
    // These two raise if it is not given, and the second as Resolver::require does.
    [[nodiscard]] sql::Name requiredName(const std::string& parameter) const;
    [[nodiscard]] catalog::ObjectPtr object(const Context& context, const std::string& parameter,
                                            catalog::Kind kind,
                                            std::string_view privilege = {}) const;
    [[nodiscard]] std::optional<Instant> time(const std::string& parameter) const;
    [[nodiscard]] std::optional<std::int64_t> integer(const std::string& parameter) const;
    [[nodiscard]] std::optional<std::int64_t> integer(const std::string& parameter,
                                                      std::int64_t least, std::int64_t most) const;
    [[nodiscard]] std::optional<double> real(const std::string& parameter) const;
    // As if it had been written after SET.
    [[nodiscard]] std::optional<sql::Option> option(const std::string& parameter) const;
    [[nodiscard]] std::optional<ObjectId> id(const std::string& parameter) const;
    [[nodiscard]] bool flag(const std::string& parameter) const;
    // RESULT_LIMIT as Snowflake has it: from 1 to 10,000, and 100 unless given.
    [[nodiscard]] std::int64_t resultLimit() const;

    // "PARAMETER complaint", at that argument.
    [[nodiscard]] SqlError error(const std::string& parameter, const std::string& complaint) const;

private:
    [[nodiscard]] std::optional<Value> as(const std::string& parameter, const Type& type) const;

    const Settings& m_settings;
    Span m_span;
    std::map<std::string, plan::Constant> m_given;
};

} // namespace freshet::session::views
