// Scripts through the splitter, the variables and the parser; and queries through the whole engine.
#include "app/variables.h"
#include "engine/base/secrets.h"
#include "engine/base/text.h"
#include "engine/sql/lexer.h"
#include "engine/sql/parse_statement.h"
#include "engine/sql/scripting.h"
#include "engine/sql/splitter.h"
#include "tests/fuzz/target.h"
#include "tests/support/engine.h"

namespace freshet::fuzz {
namespace {

Inputs statementsOf(std::string_view script, std::size_t pieceSize)
{
    Inputs texts;
    sql::Splitter splitter;
    const auto add = [&](const std::vector<sql::ScriptStatement>& statements) {
        for (const sql::ScriptStatement& statement : statements)
            texts.push_back(statement.text);
    };
    for (std::size_t at = 0; at < script.size(); at += pieceSize)
        add(splitter.feed(script.substr(at, pieceSize)));
    add(splitter.finish());
    return texts;
}

std::optional<std::string> anyVariable(const sql::VariableRef&)
{
    return "t";
}

void takeScript(std::string_view text)
{
    require(statementsOf(text, 5) == statementsOf(text, text.size()),
            "a script is split differently when it comes in pieces");
    require(redacted(text).size() == text.size(), "redacting moves the text");
    require(sql::summarize(text).start <= text.size(), "a statement starts past its end");
    attempt([&] { (void)app::expandVariables(text, {{"a", "1"}}); });
    attempt([&] { (void)sql::script::parseBody(text); });
    try {
        (void)sql::parseStatement(text, anyVariable);
    } catch (const SqlError& error) {
        require(error.span.end <= text.size(), "an error lies outside its statement");
        (void)describe(error, text);
    }
}

Inputs scriptSeeds()
{
    Inputs seeds = casesOf({"statement", "query"});
    seeds.emplace_back("SELECT &a, '&{a}', <% a %>, {{ a }}, &&a; -- &b\nSELECT $$;$$ /* ; */;");
    return seeds;
}

// One that changes nothing and names no place.
bool isPlainQuery(std::string_view text)
{
    return upper(text).find("SYSTEM$") == std::string::npos &&
           text.find("://") == std::string_view::npos &&
           std::holds_alternative<sql::QueryStatement>(sql::parseStatement(text, anyVariable));
}

struct QuerySession {
    QuerySession()
    {
        engine.run("CALL SYSTEM$FRESHET_SET('MEMORY_LIMIT_GB', 0.5)");
        engine.run("CREATE TABLE t AS SELECT $1 AS id, $2 AS a, $3 AS b, PARSE_JSON($4) AS v "
                   "FROM VALUES (1, 1.5, 'x', '[1, {\"k\": 2}]'), (2, NULL, '', 'null')");
        (void)connection->execute({"ALTER SESSION SET STATEMENT_TIMEOUT_IN_SECONDS = 1"});
    }

    test::Engine engine;
    std::unique_ptr<client::Connection> connection = engine.connect();
};

void takeQuery(std::string_view text)
{
    if (!isPlainQuery(text))
        return;
    const QuerySession& session = lasting<QuerySession>();
    const client::Reply reply =
        session.connection->execute({.sql = std::string(text), .logged = false});
    if (reply.failure)
        throw SqlError(reply.failure->error);
    (void)test::asText(reply.result);
}

// The cases that need no table.
Inputs querySeeds()
{
    Inputs seeds = casesOf({"query"});
    std::erase_if(seeds, [](const std::string& text) {
        const std::string words = upper(text);
        const bool isListed =
            words.find("VALUES") != std::string::npos || words.find("FLATTEN") != std::string::npos;
        return text.size() > 600 || !(words.starts_with("SELECT") || words.starts_with("WITH")) ||
               (words.find("FROM ") != std::string::npos && !isListed);
    });
    for (const char* query :
         {"SELECT id, SUM(a) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND 2 FOLLOWING) FROM t",
          "SELECT b, COUNT(*), MAX(a) FROM t GROUP BY ROLLUP (b) HAVING COUNT(*) > 0 ORDER BY 1 "
          "LIMIT 3 OFFSET 1",
          "SELECT * FROM t LEFT JOIN t u USING (id) WHERE t.a NOT IN (SELECT a FROM t WHERE b = "
          "u.b)",
          "SELECT f.* FROM t, LATERAL FLATTEN(v, RECURSIVE => TRUE) f QUALIFY LAG(id, 1) OVER "
          "(ORDER BY id) = 1",
          "SELECT * FROM t PIVOT (SUM(a) FOR b IN ('x', '')) UNION ALL SELECT id, v, 1, 2 FROM t "
          "SAMPLE (1 ROWS)"})
        seeds.emplace_back(query);
    return seeds;
}

} // namespace

const Target sqlTarget{"sql", takeScript, scriptSeeds};
const Target queryTarget{"query", takeQuery, querySeeds};

} // namespace freshet::fuzz
