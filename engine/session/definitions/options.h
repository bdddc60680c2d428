// Reads a statement's NAME = value options by type, so that none is ever ignored in silence.
#pragma once

#include "engine/session/context.h"
#include "engine/sql/clauses.h"

#include <span>

namespace freshet::session::definitions {

// Each call takes one option, and gives nothing if the statement lacks it. A value of the wrong
// form raises. Words may be quoted, and match in any case. End with finish().
class OptionReader {
public:
    using Names = std::initializer_list<std::string_view>;

    // `kind` is as messages name it: "DYNAMIC_TABLE". An option given twice raises.
    OptionReader(Context& context, const sql::Options& options, std::string kind);

    [[nodiscard]] Context& context() const { return m_context; }

    // Whatever its form. It is also the way to take a flag, or a name after UNSET.
    const sql::Option* take(std::string_view name);
    std::optional<std::string> text(std::string_view name);
    // The name of an object: wh, 'wh' and "WH" all give WH.
    std::optional<sql::Identifier> word(std::string_view name);
    std::optional<std::int64_t> integer(std::string_view name, std::int64_t least,
                                        std::int64_t most);
    std::optional<bool> boolean(std::string_view name);
    // The value's position among `choices`.
    std::optional<std::size_t> choice(std::string_view name, Names choices);
    // Takes options that Snowflake has but that change nothing here, with a notice for each.
    sql::Options inert(Names names, std::string_view why = {});

    // Takes all that nothing has taken, for another reader to judge.
    sql::Options rest();

    // Raises for the first option that nothing took, with the nearest name that was asked for.
    void finish() const;

private:
    Context& m_context;
    const sql::Options& m_options;
    std::string m_kind;
    std::vector<std::string> m_asked;
};

// The same readings, of an option already taken.
[[nodiscard]] std::int64_t integerOf(const sql::Option& option, std::int64_t least,
                                     std::int64_t most);
[[nodiscard]] std::string textOf(const sql::Option& option);
// Canonical JSON. Raises unless the value is an object.
[[nodiscard]] std::string jsonObjectOf(const sql::Option& option);
[[nodiscard]] bool booleanOf(const sql::Option& option);
[[nodiscard]] std::size_t choiceOf(const sql::Option& option,
                                   std::span<const std::string_view> choices);
[[noreturn]] void refuseValue(const sql::Option& option, std::string hint);

// Options that have been read, to apply to a new object or inside an edit. It may raise.
using Change = std::function<void(catalog::Object&)>;

// Takes an option for one field of a kind's detail. UNSET gives the field its default.
template <typename Detail, typename Field, typename Read>
void takeField(OptionReader& options, std::vector<Change>& changes, std::string_view name,
               Field Detail::*field, Read read)
{
    if (const sql::Option* option = options.take(name)) {
        const Field value =
            option->form == sql::Option::Form::None ? Detail().*field : Field(read(*option));
        changes.emplace_back(
            [=](catalog::Object& object) { std::get<Detail>(object.detail).*field = value; });
    }
}

[[nodiscard]] Change inTurn(std::vector<Change> changes);
// Keeps inert options in Object::properties. One without a value, as after UNSET, is removed.
[[nodiscard]] Change recorded(sql::Options options);
// The same for an option that is only a word, and does have an effect.
[[nodiscard]] Change recordedFlag(OptionReader& options, std::string_view name);

struct CommonOptions {
    Change apply;
    bool copyGrants = false; // For Creation.
};

// Takes the options that objects of many kinds have, for CREATE, SET or UNSET: COMMENT, the two
// retentions, COPY GRANTS, tags and the row access policy. Set Object::transient before
// applying them, since it limits retention.
[[nodiscard]] CommonOptions commonOptions(OptionReader& options, catalog::Kind kind);

// Refuses the options of a column that can have neither tags nor a policy.
void checkColumnOptions(Context& context, const sql::Options& options);

} // namespace freshet::session::definitions
