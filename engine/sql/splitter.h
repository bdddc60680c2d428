// Cuts a script into statements as its text arrives, in time linear in its length. It judges
// nothing: whatever is malformed goes on to the parser as part of a statement.
#pragma once

#include "engine/base/error.h"
#include "engine/sql/block_tracker.h"

#include <cstdint>
#include <vector>

namespace freshet::sql {

enum class Region : std::uint8_t {
    Code,
    Space,
    Comment,
    Quoted, // A string, a quoted name, a URL or a stage path.
    Semicolon,
};

// Tells code from strings and comments. It remembers one that is still open when the text ends.
class RegionScanner {
public:
    struct Piece {
        Region region;
        std::string_view text;
    };

    // The first piece of `text`, which is not empty and ends with a line or with the script.
    [[nodiscard]] Piece next(std::string_view text);
    [[nodiscard]] bool isOpen() const { return !m_closer.empty(); }

private:
    Piece untilClosed(std::string_view text, std::size_t from);

    std::string_view m_closer;
};

struct ScriptStatement {
    std::string text; // From its first token, without the semicolon.
    Position origin;
};

class Splitter {
public:
    // The statements whose semicolon and line end have now arrived. Empty ones are left out.
    // A block of Snowflake Scripting is one statement.
    [[nodiscard]] std::vector<ScriptStatement> feed(std::string_view text);
    // The rest, at the end of the script. The last statement needs no semicolon.
    [[nodiscard]] std::vector<ScriptStatement> finish();

    // Whether the lines so far end inside a statement or a comment.
    [[nodiscard]] bool isPending() const { return !m_current.text.empty(); }

private:
    void scan(std::string_view text, std::vector<ScriptStatement>& done);
    void endStatement(std::vector<ScriptStatement>& done);

    RegionScanner m_scanner;
    BlockTracker m_blocks;
    std::string m_unfinishedLine;
    Position m_position;
    // Before the first token this holds an open comment, which is an error if it never closes.
    ScriptStatement m_current;
    bool m_hasToken = false;
};

} // namespace freshet::sql
