// Blocks, branches and loops.
#include "engine/sql/parse_statement.h"
#include "engine/sql/script_grammar.h"

#include <algorithm>

namespace freshet::sql {
namespace {

class BlockParser {
public:
    explicit BlockParser(Cursor& in) : m_in(in) {}

    script::Block whole()
    {
        script::Block result = block();
        if (!m_jumps.empty()) {
            throw SqlError(ErrorCode::Syntax,
                           m_jumps[0].text.empty()
                               ? "BREAK and CONTINUE belong in a loop"
                               : "no loop around this has the label " + m_jumps[0].text,
                           m_jumps[0].span, "A label follows its loop, as in END LOOP outer.");
        }
        return result;
    }

private:
    script::Block block()
    {
        script::Block result;
        if (m_in.sees("DECLARE")) {
            while (!m_in.sees("BEGIN")) {
                if (m_in.accept("DECLARE"))
                    continue;
                const std::size_t start = m_in.offset();
                script::Step::Node node = grammar::declaration(m_in);
                result.declarations.push_back({std::move(node), m_in.spanFrom(start)});
                m_in.expect(";");
            }
        }
        m_in.expect("BEGIN");
        result.steps = steps();
        if (m_in.accept("EXCEPTION")) {
            do {
                result.handlers.push_back(handler());
            } while (m_in.sees("WHEN"));
        }
        m_in.expect("END");
        return result;
    }

    script::Handler handler()
    {
        script::Handler result;
        m_in.expect("WHEN");
        do {
            result.exceptions.push_back(m_in.identifier());
        } while (m_in.accept("OR"));
        result.continues = !m_in.accept("EXIT") && m_in.accept("CONTINUE");
        m_in.expect("THEN");
        result.steps = steps();
        return result;
    }

    script::Steps steps()
    {
        const Cursor::Nesting nesting(m_in);
        script::Steps result;
        while (m_in.peek().kind != TokenKind::End &&
               !m_in.seesAny({"END", "EXCEPTION", "WHEN", "ELSEIF", "ELSE", "UNTIL"})) {
            if (m_in.accept(";"))
                continue;
            const std::size_t start = m_in.offset();
            script::Step::Node node = step();
            result.push_back({std::move(node), m_in.spanFrom(start)});
            m_in.expect(";");
        }
        return result;
    }

    script::Step::Node step()
    {
        if (m_in.sees(": =", 1) && m_in.seesIdentifier())
            return grammar::simpleStep(m_in);
        if (grammar::seesBlock(m_in))
            return block();
        if (m_in.accept("IF"))
            return branch("ELSEIF", nullptr);
        if (m_in.accept("CASE")) {
            const ExprPtr operand = m_in.sees("WHEN") ? nullptr : grammar::expression(m_in);
            m_in.expect("WHEN");
            return branch("WHEN", operand);
        }
        if (m_in.seesAny({"LOOP", "WHILE", "REPEAT", "FOR"}))
            return loop();
        if (m_in.seesAny({"BREAK", "EXIT", "CONTINUE", "ITERATE"}))
            return jump();
        return grammar::simpleStep(m_in);
    }

    script::Branch branch(std::string_view nextArm, const ExprPtr& operand)
    {
        script::Branch result{operand};
        const ExprPtr held = operand ? grammar::node(VariableRef{script::Branch::operandName, true},
                                                     {}, operand->span)
                                     : nullptr;
        do {
            ExprPtr condition = grammar::expression(m_in);
            if (operand)
                condition = grammar::node(Comparison::Equal, {held, condition}, condition->span);
            m_in.expect("THEN");
            result.arms.push_back({condition, steps()});
        } while (m_in.accept(nextArm));
        if (m_in.accept("ELSE"))
            result.arms.push_back({nullptr, steps()});
        m_in.expect(nextArm == "WHEN" ? "END" : "END IF");
        m_in.accept("CASE");
        return result;
    }

    script::Loop loop()
    {
        script::Loop result;
        const std::size_t outerJumps = m_jumps.size();
        std::string closer = m_in.take().text;
        if (closer == "WHILE")
            result.control = script::Loop::While{grammar::expression(m_in)};
        else if (closer == "FOR")
            forHeading(result);
        if (closer == "WHILE" || closer == "FOR") {
            if (m_in.accept("LOOP"))
                closer = "LOOP";
            else
                m_in.expect("DO");
        }
        result.steps = steps();
        if (closer == "REPEAT") {
            m_in.expect("UNTIL");
            result.control = script::Loop::Until{grammar::expression(m_in)};
        }
        m_in.expect("END " + closer);
        if (!m_in.atEnd())
            result.label = m_in.take().text;
        const auto inside = m_jumps.begin() + static_cast<std::ptrdiff_t>(outerJumps);
        const auto lands = [&](const Identifier& label) {
            return label.text.empty() || label.text == result.label;
        };
        m_jumps.erase(std::remove_if(inside, m_jumps.end(), lands), m_jumps.end());
        return result;
    }

    void forHeading(script::Loop& result)
    {
        const Identifier name = m_in.identifier();
        m_in.expect("IN");
        const Cursor::Mark start = m_in.mark();
        std::optional<script::Rows> rows;
        if (grammar::seesStatementInParentheses(m_in))
            rows = grammar::parenthesized(m_in);
        else if (m_in.seesIdentifier())
            rows = m_in.identifier();
        if (rows && m_in.seesAny({"DO", "LOOP"})) {
            if (const auto* query = std::get_if<Fragment>(&*rows))
                grammar::checkSyntax(m_in, *query);
            result.control = script::Loop::EachRow{name, std::move(*rows)};
            return;
        }
        m_in.rewind(start);
        script::Loop::Count count{.counter = name, .reverse = m_in.accept("REVERSE")};
        count.first = grammar::expression(m_in);
        m_in.expect("TO");
        count.last = grammar::expression(m_in);
        result.control = std::move(count);
    }

    script::Jump jump()
    {
        const std::size_t start = m_in.offset();
        script::Jump result{.leaves = m_in.seesAny({"BREAK", "EXIT"})};
        m_in.take();
        if (!m_in.atEnd())
            result.label = m_in.identifier().text;
        m_jumps.push_back({result.label, m_in.spanFrom(start)});
        return result;
    }

    Cursor& m_in;
    std::vector<Identifier> m_jumps; // The labels of those whose loop has not ended yet.
};

} // namespace

bool grammar::seesBlock(const Cursor& in)
{
    if (!in.sees("BEGIN"))
        return in.sees("DECLARE");
    return in.peek(1).kind != TokenKind::End &&
           (in.sees("BEGIN NAME :") ||
            !in.seesAny({"BEGIN ;", "BEGIN TRANSACTION", "BEGIN WORK", "BEGIN NAME", "BEGIN ->>"}));
}

script::Block grammar::block(Cursor& in)
{
    script::Block result = BlockParser(in).whole();
    in.endBlock();
    return result;
}

script::Block script::parseBody(std::string_view text)
{
    Cursor in(text, {});
    Block body;
    if (grammar::seesBlock(in)) {
        body = grammar::block(in);
    } else {
        const Fragment statement = grammar::statementBody(in);
        body.steps.push_back({ReturnTable{statement}, statement.span});
    }
    while (in.accept(";")) {
    }
    if (in.peek().kind != TokenKind::End)
        in.fail("the end of the body; put several statements between BEGIN and END");
    return body;
}

} // namespace freshet::sql
