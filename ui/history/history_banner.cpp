#include "ui/history/history_banner.h"

#include "engine/monitor/account_history.h"
#include "ui/widgets/wording.h"

namespace freshet::ui {
namespace {

struct HistoryText {
    Q_DECLARE_TR_FUNCTIONS(AccountHistory)
};

QString gapsOf(const monitor::Coverage& coverage)
{
    QStringList gaps;
    if (!coverage.hasGraph) {
        gaps << HistoryText::tr("Without a file of DYNAMIC_TABLE_GRAPH_HISTORY, definitions and "
                                "suspensions are unknown, and the graph may lack sources.");
    }
    if (coverage.lacksTimeZone)
        gaps << HistoryText::tr("The times have no zone, and are read as UTC.");
    if (coverage.droppedTables > 0) {
        gaps << HistoryText::tr("Dropped tables that are left out: %1.")
                    .arg(Wording::count(coverage.droppedTables));
    }
    return gaps.join(' ');
}

} // namespace

HistoryBanner::HistoryBanner(Session& session) : Banner(Dismissal::ByUser)
{
    setObjectName("historyBanner");
    connect(&session, &Session::stateChanged, this, [this, &session] { read(session); });
    read(session);
}

void HistoryBanner::read(Session& session)
{
    if (session.state() != Session::State::Open || !session.source().readOnly)
        return;
    const Work work = [this](client::Connection& connection) -> Finish {
        return [this, coverage = monitor::readCoverage(connection)] {
            tell(
                {"clock", {}, Tone::Accent},
                HistoryText::tr("The history of a Snowflake account, from %1 to %2. Refreshes: %3.")
                    .arg(Wording::exactTime(coverage.from), Wording::exactTime(coverage.until),
                         Wording::count(coverage.refreshes)),
                gapsOf(coverage));
        };
    };
    m_reading = session.read(work, [this](const Problem& problem) {
        tell({"cross", {}, Tone::Fail}, problem.message, problem.hint);
    });
}

} // namespace freshet::ui
