// AT and BEFORE.
#include "engine/plan/binder/binder_impl.h"
#include "engine/plan/change_scan.h"

namespace freshet::plan {

Constant Binder::pastValue(const sql::TimeTravel& clause)
{
    using Unit = sql::TimeTravel::Unit;
    const Constant written = constant(*clause.value, {});
    // A time without a zone is in UTC, whatever the session's.
    Environment utc = m_environment;
    utc.settings.timeZone = Settings().timeZone;
    const Type type = clause.unit == Unit::Timestamp ? types::ltz
                      : clause.unit == Unit::Offset  ? types::real
                                                     : types::text;
    return evaluate(context, convert(literal(written.value, written.type), type, CastMode::Implicit,
                                     {utc, written.span}));
}

storage::Version Binder::versionToRead(const catalog::Object& table,
                                       const std::optional<Past>& past)
{
    if (past && tracking)
        throw untrackable("AT or BEFORE", past->clause.span);
    if (past && table.is(catalog::TableForm::Hybrid) &&
        (past->clause.before || past->clause.unit != sql::TimeTravel::Unit::Timestamp)) {
        throw SqlError(ErrorCode::Unsupported,
                       "a hybrid table has Time Travel only by AT(TIMESTAMP)", past->clause.span,
                       "Write AT(TIMESTAMP => DATEADD(second, -60, CURRENT_TIMESTAMP())).");
    }
    const storage::Version current = context.snapshot->table(table.id).version;
    return past ? context.provider.pastVersion(table, past->clause, past->value).value_or(current)
                : current;
}

Constant evaluate(BindContext& context, const sql::TimeTravel& clause)
{
    return Binder(context).pastValue(clause);
}

} // namespace freshet::plan
