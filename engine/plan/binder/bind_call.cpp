// Function calls: their arguments and windows, on the way to the function table.
#include "engine/base/text.h"
#include "engine/plan/binder/binder_impl.h"
#include "engine/plan/binder/grouping.h"
#include "engine/plan/functions/functions.h"
#include "engine/plan/traverse.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace freshet::plan {
namespace {

struct IntervalPart {
    std::int64_t amount = 0;
    std::string unit;
};

std::vector<IntervalPart> intervalParts(const sql::Expr& expr)
{
    std::vector<IntervalPart> parts;
    const std::string text = expr.as<sql::Interval>()->text + ",";
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(rest.find(',') + 1)) {
        std::string_view item = trimmed(rest.substr(0, rest.find(',')));
        if (item.starts_with('+'))
            item.remove_prefix(1);
        IntervalPart part;
        const auto number = std::from_chars(item.data(), item.data() + item.size(), part.amount);
        part.unit = upper(trimmed(item.substr(number.ptr - item.data())));
        if (part.unit.empty())
            part.unit = "SECOND";
        if (number.ec != std::errc() || part.amount == INT64_MIN || !isDatePart(part.unit)) {
            throw SqlError(ErrorCode::InvalidValue, "invalid interval " + quoteText(item),
                           expr.span, "Write whole numbers with units, as in '1 day, 2 hours'.");
        }
        parts.push_back(std::move(part));
    }
    return parts;
}

// Null unless the call adds or subtracts an interval.
ExprPtr intervalArithmetic(Binder& binder, const sql::Expr& expr, const Scope& scope)
{
    const std::string& name = expr.as<sql::Call>()->name.last();
    if ((name != "+" && name != "-") || expr.args.size() != 2)
        return nullptr;
    const std::size_t side = name == "+" && expr.args[0]->as<sql::Interval>() ? 0 : 1;
    if (!expr.args[side]->as<sql::Interval>())
        return nullptr;
    ExprPtr value = binder.expression(*expr.args[1 - side], scope);
    for (const IntervalPart& part : intervalParts(*expr.args[side])) {
        value = binder.function("INTERVAL_ADD",
                                {value, textLiteral(part.unit),
                                 integerLiteral(name == "-" ? -part.amount : part.amount)},
                                expr.span);
    }
    return value;
}

void intervalDistance(const sql::Expr& expr, FrameBound& bound)
{
    constexpr std::int64_t second = 1'000'000;
    constexpr std::pair<std::string_view, std::int64_t> units[] = {{"YEAR", -12},
                                                                   {"QUARTER", -3},
                                                                   {"MONTH", -1},
                                                                   {"WEEK", 604'800 * second},
                                                                   {"DAY", 86'400 * second},
                                                                   {"HOUR", 3600 * second},
                                                                   {"MINUTE", 60 * second},
                                                                   {"SECOND", second},
                                                                   {"MILLISECOND", 1000},
                                                                   {"MICROSECOND", 1}};
    const std::vector<IntervalPart> parts = intervalParts(expr);
    for (const auto& [unit, size] : units) {
        if (parts.size() == 1 && parts[0].unit.starts_with(unit)) {
            bound.unit = size < 0 ? FrameBound::Unit::Months : FrameBound::Unit::Microseconds;
            bound.offset = Int128{parts[0].amount} * std::abs(size);
            return;
        }
    }
    throw SqlError(ErrorCode::Unsupported, "a frame's interval must have one unit, spelled out",
                   expr.span, "Write it as in INTERVAL '36 hours'.");
}

FrameBound frameBound(Binder& binder, const sql::FrameBound& written, bool rows)
{
    FrameBound bound{static_cast<FrameBound::Kind>(written.kind)};
    if (!written.offset)
        return bound;
    bool valid = true;
    if (written.offset->as<sql::Interval>() && !rows) {
        intervalDistance(*written.offset, bound);
    } else {
        const Constant distance = binder.constant(*written.offset, {});
        valid = distance.type.is(TypeKind::Number) && !isNull(distance.value) &&
                !(rows && distance.type.scale > 0);
        bound.offset = valid ? std::get<Int128>(distance.value) : 0;
        bound.scale = distance.type.scale;
    }
    if (!valid || bound.offset < 0) {
        throw SqlError(ErrorCode::InvalidValue, "invalid window frame", written.offset->span,
                       "A frame's offset is a number that is not negative.");
    }
    return bound;
}

void checkFrame(const Over& over, Span span)
{
    const Frame& frame = *over.frame;
    const auto fail = [&](const char* hint) {
        throw SqlError(ErrorCode::InvalidValue, "invalid window frame", span, hint);
    };
    if (frame.start.kind > frame.end.kind ||
        frame.start.kind == FrameBound::Kind::UnboundedFollowing ||
        frame.end.kind == FrameBound::Kind::UnboundedPreceding)
        fail("A frame cannot end before it starts.");
    for (const FrameBound& bound : {frame.start, frame.end}) {
        if (frame.rows || !bound.isDistance())
            continue;
        const Type type = over.order.size() == 1 ? over.order[0].expr->type : types::null;
        if (bound.unit == FrameBound::Unit::None ? !type.isNumeric()
                                                 : !type.isTimestamp() && !type.is(TypeKind::Date))
            fail("RANGE with an offset needs one ORDER BY key: a number, or with INTERVAL a date "
                 "or timestamp.");
    }
}

Over bindWindow(Binder& binder, const sql::Window& window, const Scope& scope, Span span,
                int depth = 0)
{
    const Budget::Level level(binder.budget(), span);
    Over over;
    if (window.base) {
        const auto named = [&](const auto& entry) { return entry.first.text == window.base->text; };
        if (!scope.windows || std::ranges::none_of(*scope.windows, named) ||
            depth > static_cast<int>(scope.windows->size())) {
            throw SqlError(ErrorCode::UndefinedObject,
                           "there is no window " + displayName(window.base->text),
                           window.base->span, "Define it in the WINDOW clause.");
        }
        over = bindWindow(binder, std::ranges::find_if(*scope.windows, named)->second, scope, span,
                          depth + 1);
    }
    for (const sql::ExprPtr& written : window.partition) {
        for (const sql::ExprPtr& key :
             written->as<sql::Tuple>() ? written->args : std::vector{written})
            over.partition.push_back(equalityKey(binder.expression(*key, scope)));
    }
    for (const sql::OrderItem& item : window.order)
        over.order.push_back(orderKey(binder.expression(*item.expr, scope), item));
    if (window.frame) {
        const bool rows = window.frame->rows;
        over.frame = {rows, frameBound(binder, window.frame->start, rows),
                      frameBound(binder, window.frame->end, rows)};
        checkFrame(over, span);
    }
    return over;
}

void addStarArguments(Binder& binder, const sql::Expr& arg, const Scope& scope, CallSite& site)
{
    const sql::Star& star = *arg.as<sql::Star>();
    if (site.name == "COUNT" && !site.distinct && star.qualifier.empty() && !star.ilike &&
        star.exclude.empty())
        return;
    for (const Entry& entry : binder.star(arg, scope)) {
        if (site.name.starts_with("OBJECT_CONSTRUCT"))
            site.args.push_back(textLiteral(entry.name));
        site.args.push_back(entry.value);
    }
}

void addArguments(Binder& binder, const sql::Expr& expr, const Scope& scope, CallSite& site)
{
    const sql::Call& call = *expr.as<sql::Call>();
    const std::optional<std::size_t> partAt = datePartArgument(site.name);
    for (std::size_t i = 0; i < expr.args.size(); ++i) {
        const sql::Expr& arg = *expr.args[i];
        if (i < call.argNames.size() && !call.argNames[i].empty()) {
            throw SqlError(ErrorCode::ArgumentType, site.name + " takes no named arguments",
                           arg.span, "Give them in order, without names.");
        }
        const auto* word = arg.as<sql::ColumnRef>();
        if (partAt == i && word && word->name.parts.size() == 1 && isDatePart(word->name.last())) {
            site.args.push_back(textLiteral(word->name.last()));
        } else if (arg.as<sql::Star>()) {
            addStarArguments(binder, arg, scope, site);
        } else {
            const bool spread = arg.as<sql::Tuple>() && site.name == "COUNT";
            for (const sql::ExprPtr& value : spread ? arg.args : std::vector{expr.args[i]})
                site.args.push_back(binder.expression(*value, scope));
        }
        site.argSpans.resize(site.args.size(), arg.span);
    }
}

// For a function outside the function table, which checks the clauses of its own.
ExprPtr withoutClauses(ExprPtr bound, const sql::Expr& expr)
{
    const sql::Call& call = *expr.as<sql::Call>();
    if (call.over || call.distinct || call.ignoreNulls || !call.withinGroup.empty()) {
        throw SqlError(ErrorCode::Compilation,
                       call.name.text() + " takes no OVER, DISTINCT, WITHIN GROUP or IGNORE NULLS",
                       expr.span);
    }
    return bound;
}

void checkNesting(const CallSite& site, const ExprPtr& bound)
{
    const auto holdsOne = [](const Expr& node) {
        const auto any = [](const Expr& inner) { return inner.as<Aggregate>() != nullptr; };
        return isAggregate(node) && std::ranges::any_of(children(node), [&](const ExprPtr& arg) {
                   return findNode(arg, any);
               });
    };
    if (findNode(bound, holdsOne)) {
        throw SqlError(ErrorCode::Compilation,
                       "aggregate functions cannot be nested, as in " + site.name, site.site.span,
                       "Compute the inner one in a subquery.");
    }
}

} // namespace

SortKey orderKey(const ExprPtr& value, const sql::OrderItem& item)
{
    return {sortKey(value), item.descending, item.nullsFirst.value_or(item.descending)};
}

ExprPtr Binder::nextValue(ObjectId counter, const catalog::Sequence& sequence, Span span)
{
    note({Construct::Kind::Function, "NEXTVAL", span});
    context.usage.takesSequenceValues = true;
    if (!context.usage.nondeterministic)
        context.usage.nondeterministic = {"NEXTVAL", span};
    return makeExpr(types::integer, Call{"NEXTVAL", "fs_next_value({*})", Determinism::Volatile},
                    {integerLiteral(static_cast<std::int64_t>(counter)),
                     integerLiteral(sequence.start), integerLiteral(sequence.increment)});
}

std::vector<Constant> Binder::constantArguments(const sql::Expr& call, const Scope& scope)
{
    std::vector<Constant> args;
    for (std::size_t i = 0; i < call.args.size(); ++i) {
        args.push_back(constant(*call.args[i], scope));
        args.back().name = call.as<sql::Call>()->argNames.at(i);
    }
    return args;
}

ExprPtr Binder::functionCall(const sql::Expr& expr, const Scope& scope)
{
    const auto& written = std::get<sql::Call>(expr.node);
    if (ExprPtr moved = intervalArithmetic(*this, expr, scope))
        return moved;
    const std::string& name = written.name.last();
    const bool bare = written.name.parts.size() == 1;
    if (ExprPtr answer = bare ? roleFunction(expr, scope) : nullptr)
        return withoutClauses(answer, expr);
    const bool grouping = bare && (name == "GROUPING" || name == "GROUPING_ID");
    if (!grouping && (!bare || !isFunction(name))) {
        if (const auto ofSession = context.provider.scalarFunction(written.name)) {
            if (ofSession.acts && m_conditional) {
                throw SqlError(ErrorCode::Unsupported,
                               name + " acts at once, so it cannot depend on rows or a condition",
                               written.name.span, "CALL it under IF or FOR in a block.");
            }
            tieToSession(name, expr.span);
            const Constant result = ofSession.call(constantArguments(expr, scope));
            return withoutClauses(literal(result.value, result.type), expr);
        }
        if (ExprPtr inlined = userFunction(expr, scope))
            return withoutClauses(inlined, expr);
    }

    // A built-in function answers to its name in any case, even in quotes.
    CallSite target{
        .name = bare ? (isFunction(upper(name)) ? upper(name) : name) : written.name.text(),
        .site = site(isLetter(name[0]) && !isFunction(name) ? written.name.span : expr.span),
        .distinct = written.distinct,
        .ignoreNulls = written.ignoreNulls};
    addArguments(*this, expr, scope, target);
    if (grouping)
        return withoutClauses(groupingCall(std::move(target.args)), expr);
    for (const sql::OrderItem& item : written.withinGroup) {
        target.withinGroupValues.push_back(expression(*item.expr, scope));
        target.withinGroup.push_back(orderKey(target.withinGroupValues.back(), item));
    }
    if (written.over)
        target.over = bindWindow(*this, *written.over, scope, expr.span);
    ExprPtr bound = sessionValue(bindFunction(target));
    if (isLetter(name[0]) && name != "GET") {
        checkNesting(target, bound);
        noteCall(target.name, target.over, expr.span);
        const auto unstable = [](const Expr& node) {
            return node.as<Call>() && node.as<Call>()->determinism != Determinism::Deterministic;
        };
        if (!context.usage.nondeterministic && findNode(bound, unstable))
            context.usage.nondeterministic = {name, expr.span};
    }
    return bound;
}

} // namespace freshet::plan
