// Stage references and URLs, and the forms of FROM that read them.
#include "engine/base/text.h"
#include "engine/sql/grammar.h"

namespace freshet::sql {
namespace {

// The first `c` that is not inside a quoted name.
std::size_t findUnquoted(std::string_view text, char c)
{
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        quoted = quoted != (text[i] == '"');
        if (!quoted && text[i] == c)
            return i;
    }
    return std::string_view::npos;
}

} // namespace

Location parseLocation(std::string_view text, Span span)
{
    if (!text.starts_with('@')) {
        if (text.find("://") == std::string_view::npos) {
            throw SqlError(ErrorCode::Syntax, quoteText(text) + " is neither a stage nor a URL",
                           span, "Write @stage/path, or a URL such as 'file:///data/in/'.");
        }
        return {.kind = Location::Kind::Url, .path = std::string(text), .span = span};
    }
    const std::size_t slash = std::min(findUnquoted(text, '/'), text.size());
    std::string name(text.substr(1, slash - 1));
    Location result{.path = std::string(text.substr(std::min(slash + 1, text.size()))),
                    .span = span};
    if (name == "~") {
        result.kind = Location::Kind::User;
        return result;
    }
    if (const std::size_t mark = findUnquoted(name, '%'); mark != std::string::npos) {
        result.kind = Location::Kind::Table;
        name.erase(mark, 1);
    }
    try {
        result.name = parseName(name, span);
    } catch (const SqlError&) {
        throw SqlError(ErrorCode::Syntax, "invalid stage name " + quoteText(name), span,
                       "Write @stage, @%table or @~, then any path after a slash.");
    }
    return result;
}

namespace grammar {

bool seesLocation(const Cursor& in, std::size_t ahead)
{
    const TokenKind kind = in.peek(ahead).kind;
    return kind == TokenKind::Location || kind == TokenKind::Text || in.seesVariable(ahead);
}

Location location(Cursor& in)
{
    if (!seesLocation(in))
        in.fail("a location such as @stage/path");
    const Span span = in.peek().span;
    return parseLocation(in.peek().kind == TokenKind::Location ? in.take().text : in.text(), span);
}

StagedFiles stagedFiles(Cursor& in)
{
    StagedFiles files{.location = location(in), .highestPosition = in.highestPosition()};
    if (!in.accept("("))
        return files;
    do {
        if (!files.fileFormat && in.accept("FILE_FORMAT =>")) {
            const Span span = in.peek().span;
            files.fileFormat = seesLocation(in) ? parseName(in.text(), span) : in.name();
        } else if (!files.pattern && in.accept("PATTERN =>")) {
            const Span span = in.peek().span;
            files.pattern = Identifier{in.text(), span};
        } else {
            in.fail("FILE_FORMAT => 'name' or PATTERN => 'regex'");
        }
    } while (in.accept(","));
    in.expect(")");
    return files;
}

StageDirectory stageDirectory(Cursor& in)
{
    const Location stage = location(in);
    if (stage.kind != Location::Kind::Named || !stage.path.empty()) {
        throw SqlError(ErrorCode::Syntax, "DIRECTORY takes a named stage, without a path",
                       stage.span, "Filter its rows on RELATIVE_PATH.");
    }
    in.expect(")");
    return {stage.name};
}

} // namespace grammar
} // namespace freshet::sql
