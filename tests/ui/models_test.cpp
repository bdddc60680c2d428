// The models, the wording and the geometry, on snapshots made by hand.
#include "engine/graph/layout.h"
#include "engine/monitor/lag_curve.h"
#include "tests/ui/suites.h"
#include "ui/charts/ticks.h"
#include "ui/data/runs_model.h"
#include "ui/monitoring/tables_model.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QRectF>
#include <QSignalSpy>
#include <QTest>

using namespace std::chrono_literals;
using namespace freshet;
using namespace freshet::monitor;
using namespace freshet::ui;

namespace {

constexpr Instant noon(1'767'268'800s);

Object table(ObjectId id, const char* name, Duration lag, RunState last = RunState::Succeeded)
{
    return {.id = id,
            .kind = Kind::DynamicTable,
            .database = "DB",
            .schema = "S",
            .name = name,
            .freshness = Freshness{.targetLag = 1min,
                                   .effectiveLag = 1min,
                                   .dataTimestamp = noon - lag,
                                   .lastState = last}};
}

std::shared_ptr<const Snapshot> snapshotOf(std::vector<Object> objects,
                                           std::vector<Edge> edges = {})
{
    return std::make_shared<Snapshot>(std::move(objects), std::move(edges));
}

QStringList texts(const QAbstractItemModel& model, int column = 0)
{
    QStringList result;
    for (int row = 0; row < model.rowCount(); ++row)
        result << model.index(row, column).data().toString();
    return result;
}

Run commit(Duration at, Duration took, std::optional<Duration> previous)
{
    return {.dataTimestamp = noon + at,
            .previousDataTimestamp = previous ? std::optional(noon + *previous) : std::nullopt,
            .end = noon + at + took};
}

} // namespace

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void statusTellsTheWorstThing()
    {
        Freshness state = *table(1, "T", 60s).freshness;
        QCOMPARE(state.status(noon), Status::Fresh);
        QCOMPARE(state.status(noon + 1s), Status::Behind);
        state.effectiveLag.reset();
        QCOMPARE(state.status(noon + 24h), Status::Unscheduled);
        state.dataTimestamp.reset();
        QCOMPARE(state.status(noon), Status::Unfilled);
        state.lastState = RunState::Failed;
        QCOMPARE(state.status(noon), Status::Failed);
        state.suspended = true;
        state.refreshing = true;
        QCOMPARE(state.status(noon), Status::Refreshing);
        QCOMPARE(state.health(noon), Status::Suspended);
    }

    void lineageLeavesOutSiblings()
    {
        const auto snapshot =
            snapshotOf({table(1, "A", 0s), table(2, "B", 0s), table(3, "C", 0s), table(4, "D", 0s)},
                       {{1, 2}, {1, 3}, {2, 4}, {3, 4}, {9, 4}});
        QCOMPARE(snapshot->edges().size(), 4);
        QVERIFY(snapshot->lineage({2}, Direction::Upstream) == std::set<ObjectId>({1, 2}));
        QVERIFY(snapshot->lineage({1}, Direction::Downstream) == std::set<ObjectId>({1, 2, 3, 4}));
    }

    void tablesSortWorstFirstAndFilter()
    {
        TablesModel model;
        const QAbstractItemModelTester tester(&model);
        const auto snapshot = snapshotOf({table(1, "DAILY", 5s), table(2, "LATE", 10min),
                                          table(3, "TOTALS", 20s, RunState::Failed)});
        model.show(snapshot, noon);
        model.sort(TablesModel::Status, Qt::AscendingOrder);
        QCOMPARE(texts(model), QStringList({"TOTALS", "LATE", "DAILY"}));
        model.sort(TablesModel::Lag, Qt::DescendingOrder);
        QCOMPARE(texts(model, TablesModel::Lag), QStringList({"10m / 1m", "20s / 1m", "5s / 1m"}));
        model.show(snapshot, noon, {Group::Failed});
        QCOMPARE(texts(model), QStringList({"TOTALS"}));
        model.show(snapshot, noon, {Group::All, "s.la"});
        QCOMPARE(texts(model), QStringList({"LATE"}));
    }

    void rowsHoldTheirOrderUnderThePointer()
    {
        TablesModel model;
        model.sort(TablesModel::Status, Qt::AscendingOrder);
        model.show(snapshotOf({table(1, "A", 0s), table(2, "B", 0s)}), noon);
        model.holdOrder(true);
        model.show(snapshotOf({table(1, "A", 0s), table(2, "B", 0s, RunState::Failed)}), noon);
        QCOMPARE(texts(model, TablesModel::Status), QStringList({"Fresh", "Failed"}));
        model.holdOrder(false);
        QCOMPARE(texts(model), QStringList({"B", "A"}));
    }

    void aRowKeepsItsIdentityAsOthersComeAndGo()
    {
        TablesModel model;
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
        model.show(snapshotOf({table(0, "KEPT", 30s)}), noon);
        const QPersistentModelIndex kept = model.indexOf(0);
        QRandomGenerator random(1);
        for (int round = 0; round < 60; ++round) {
            std::vector<Object> objects{table(0, "KEPT", 30s)};
            for (int id = 1; id < 12; ++id) {
                if (random.bounded(2) == 0)
                    objects.push_back(table(id, "OTHER", random.bounded(120) * 1s));
            }
            model.sort(round % model.columnCount(), Qt::DescendingOrder);
            model.show(snapshotOf(objects), noon);
            QCOMPARE(model.rowCount(), std::ssize(objects));
            QCOMPARE(kept.data().toString(), "KEPT");
        }
        QVERIFY(resets.isEmpty());
    }

    void runsSortByValueAndCarryTheirErrors()
    {
        RunsModel model;
        const QAbstractItemModelTester tester(&model);
        model.setRuns({{.id = 3, .state = RunState::Failed, .took = 9ms, .error = "<b>bad</b>"},
                       {.id = 2, .took = 1500ms, .rowsInserted = 1200, .rowsDeleted = 3},
                       {.id = 1, .action = Action::NoData, .took = 80ms}},
                      noon);
        model.sort(RunsModel::Took, Qt::DescendingOrder);
        QCOMPARE(texts(model, RunsModel::Took), QStringList({"1.5s", "80ms", "9ms"}));
        QCOMPARE(texts(model, RunsModel::Rows), QStringList({"+1,200 −3", "–", "–"}));
        QCOMPARE(model.note(3).text, "<b>bad</b>");
        QVERIFY(!plainTip(model.note(3).text).contains("<b>"));
    }

    void wordingIsShortAndNeverFlatters()
    {
        QCOMPARE(Wording::lag(72s), "1m 12s");
        QCOMPARE(Wording::lag(1h + 59s), "1h");
        QCOMPARE(Wording::lag(50h + 5min), "2d 2h");
        QCOMPARE(Wording::percent(0.99999), "99.9%");
        QCOMPARE(Wording::rows(1), "1 row");
        QCOMPARE(Wording::rows(5'000'000'001), "5,000,000,001 rows");
    }

    void lagDropsToTheAgeOfTheNewData()
    {
        Run failed = commit(96s, 1s, {});
        failed.state = RunState::Failed;
        const LagCurve curve = lagCurve({commit(144s, 4s, 48s), failed, commit(48s, 2s, 0s)},
                                        noon + 144s, noon + 10s, noon + 150s);
        const LagCurve expected{{noon + 10s, 10s},   {noon + 50s, 50s}, {noon + 50s, 2s},
                                {noon + 148s, 100s}, {noon + 148s, 4s}, {noon + 150s, 6s}};
        QVERIFY(curve == expected);
        QVERIFY(lagAt(curve, noon + 97s) == 49s);
        QVERIFY(!lagAt(curve, noon));
        QCOMPARE(std::ranges::count(raisedTo(curve, 60s), LagPoint{noon + 108s, 60s}), 1);
    }

    void lagStartsWithTheFirstRows()
    {
        QVERIFY(lagCurve({}, {}, noon, noon + 1h).empty());
        QVERIFY(lagCurve({commit(10s, 1s, {})}, noon + 10s, noon, noon + 20s) ==
                LagCurve({{noon + 11s, 1s}, {noon + 20s, 10s}}));
        QVERIFY(lagCurve({}, noon - 2h, noon, noon + 1h) ==
                LagCurve({{noon, 2h}, {noon + 1h, 3h}}));
    }

    void thinningKeepsThePeak()
    {
        LagCurve curve;
        for (int i = 0; i < 10'000; ++i)
            curve.push_back({noon + i * 1s, i == 4321 ? 1h : i % 48 * 1s});
        const LagCurve thin = peaks(curve, 100);
        QVERIFY(thin.size() <= 202);
        QVERIFY(std::ranges::is_sorted(thin, {}, &LagPoint::time));
        QVERIFY(std::ranges::max(thin, {}, &LagPoint::lag).lag == 1h);
    }

    void ticksLandOnRoundLocalTimes()
    {
        QVERIFY(roundStep(1h, 8) == 10min);
        QCOMPARE(roundStep(0.7, 4), 0.2);
        QVERIFY(roundTimes(noon + 7min, noon + 2h, 1h, 5h + 30min) ==
                std::vector<Instant>({noon + 30min, noon + 90min}));
    }

    void layoutRunsLeftToRightWithoutOverlaps()
    {
        graph::Dag dag{{{180, 76}, {240, 76}, {400, 76}, {240, 76}, {240, 76}},
                       {{0, 1}, {0, 2}, {1, 3}, {2, 3}, {0, 3}}};
        // Then many pairs apart, and a star too large for dot to route.
        for (std::size_t i = 5; i < 300; ++i) {
            dag.nodes.push_back({240, 76});
            if (i > 100 || i % 2 == 0)
                dag.links.push_back({std::min<std::size_t>(i - 1, 100), i});
        }
        const graph::Layout layout = graph::layOut(dag);
        std::vector<QRectF> boxes;
        for (std::size_t i = 0; i < dag.nodes.size(); ++i) {
            QRectF box(0, 0, dag.nodes[i].width, dag.nodes[i].height);
            box.moveCenter({layout.centres.at(i).x, layout.centres.at(i).y});
            QVERIFY(
                std::ranges::none_of(boxes, [&](const QRectF& b) { return b.intersects(box); }));
            boxes.push_back(box);
        }
        for (std::size_t i = 0; i < dag.links.size(); ++i) {
            const graph::Curve& curve = layout.curves.at(i);
            QCOMPARE(curve.points.size() % 3, 1);
            QVERIFY(std::abs(curve.points.front().x - boxes[dag.links[i].source].right()) < 3);
            QVERIFY(std::abs(curve.tip.x - boxes[dag.links[i].target].left()) < 3);
            QVERIFY(curve.points.front().x < curve.tip.x);
        }
        QVERIFY(graph::layOut({}).centres.empty());
    }
};

static const Suite<ModelsTest> suite;

#include "models_test.moc"
