// The names that one part of a block declares, within those of the parts around it.
#pragma once

#include "engine/session/context.h"
#include "engine/sql/scripting.h"

namespace freshet::session::scripting {

class Scope;
using RowsPtr = std::shared_ptr<const ResultSet>;

struct HeldRows { // A RESULTSET.
    RowsPtr rows;
};

struct CursorState {
    const sql::script::Rows* source = nullptr;
    Scope* home = nullptr; // Whose variables its query reads.
    RowsPtr rows;          // Null while it is closed.
    std::size_t next = 0;
};

struct RowVariable { // Of a FOR loop.
    RowsPtr rows;
    std::size_t row = 0;
};

using ExceptionRef = const sql::script::DeclareException*;

class Scope {
public:
    using Entry = std::variant<plan::Constant, HeldRows, CursorState, RowVariable, ExceptionRef>;

    explicit Scope(Scope* outer = nullptr) : outer(outer) {}
    Scope(const Scope&) = delete;

    Scope* const outer;
    const std::vector<sql::script::Handler>* handlers = nullptr; // Set for a block's body.

    void declare(const std::string& name, Entry entry);
    [[nodiscard]] Entry* find(const std::string& name);
    // Raises unless the name means a T, which `what` names: "a cursor".
    template <typename T>
    [[nodiscard]] T& require(const sql::Identifier& name, std::string_view what)
    {
        if (T* found = std::get_if<T>(find(name.text)))
            return *found;
        throw undeclared(name, what);
    }
    // Converts the value to the variable's type.
    void assign(Context& context, const sql::Identifier& name, const plan::Constant& value);

    // Its variables, and each column of a loop's row as RECORD.COLUMN. Valid while the scope is.
    [[nodiscard]] Binds binds();

private:
    [[nodiscard]] SqlError undeclared(const sql::Identifier& name, std::string_view what);

    std::map<std::string, Entry> m_entries;
};

} // namespace freshet::session::scripting
