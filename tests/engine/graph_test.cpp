// What catalogs and graphs share with earlier ones changes nothing in either.
#include "engine/catalog/graph.h"

#include <QTest>

#include <random>

using namespace freshet;
using namespace freshet::catalog;

namespace {

constexpr ObjectId database{1};
constexpr ObjectId schema{2};

class Changer {
public:
    explicit Changer(unsigned seed) : m_random(seed) {}

    // Mostly a new table or view. Some read a name that only a later one takes, or close a cycle.
    void change(Catalog& catalog)
    {
        if (m_made > 0 && below(10) == 0) {
            catalog.update(idOf(below(m_made)), [&](Object& object) {
                if (below(2) == 0)
                    object.name += "_RENAMED";
                else if (auto* table = std::get_if<DynamicTable>(&object.detail))
                    table->targetLag = lag();
            });
            return;
        }
        std::vector<Input> inputs;
        for (int count = m_made == 0 ? 0 : below(3); count > 0; --count)
            inputs.push_back(
                {"D", "S", nameOf(below(20) == 0 ? m_made + below(3) : below(m_made))});
        Object object{.id = idOf(m_made), .parent = schema, .name = nameOf(m_made)};
        if (below(4) == 0)
            object.detail = View{.inputs = inputs};
        else
            object.detail =
                DynamicTable{.inputs = inputs, .targetLag = lag(), .scheduled = below(8) > 0};
        catalog.put(std::move(object));
        ++m_made;
    }

private:
    int below(int limit) { return static_cast<int>(m_random() % static_cast<unsigned>(limit)); }
    static ObjectId idOf(int number) { return ObjectId{10 + number}; }
    static std::string nameOf(int number) { return "T" + std::to_string(number); }
    std::optional<std::chrono::seconds> lag()
    {
        return below(2) == 0 ? std::nullopt : std::optional(std::chrono::seconds(60 + below(100)));
    }

    std::mt19937 m_random;
    int m_made = 0;
};

bool areEqual(const Graph::NodePtr& a, const Graph::NodePtr& b)
{
    return a->object == b->object && a->upstream == b->upstream && a->downstream == b->downstream &&
           a->cyclic == b->cyclic && a->level == b->level && a->effectiveLag == b->effectiveLag;
}

bool agree(const Graph& a, const Graph& b)
{
    return a.nodes().changedSince(b.nodes(), areEqual).empty();
}

bool sourcesComeFirst(const Graph& graph)
{
    std::set<ObjectId> passed;
    for (const ObjectId id : graph.order()) {
        const Graph::Node& node = graph.at(id);
        if (!node.cyclic && !std::ranges::includes(passed, node.upstream))
            return false;
        passed.insert(id);
    }
    return passed.size() == graph.nodes().size();
}

using Model = std::map<ObjectId, int>;

bool holds(const IdMap<int>& map, const Model& model)
{
    const auto same = [&](const auto& a, const auto& b) {
        return a.first == b.first && a.second == b.second && *map.find(b.first) == b.second;
    };
    return map.size() == model.size() && std::ranges::equal(map, model, same);
}

std::vector<ObjectId> differences(const Model& a, const Model& b)
{
    Model different;
    std::ranges::set_symmetric_difference(a, b, std::inserter(different, different.end()));
    std::vector<ObjectId> ids(different.size());
    std::ranges::transform(different, ids.begin(), &Model::value_type::first);
    return ids;
}

} // namespace

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void extendingAgreesWithBuildingAnew()
    {
        int sharing = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            Changer changer(seed);
            Catalog catalog;
            catalog.put({.id = database, .parent = account, .name = "D", .detail = Database{}});
            catalog.put({.id = schema, .parent = database, .name = "S", .detail = Schema{}});
            Graph graph(catalog);
            for (int step = 0; step < 25; ++step) {
                const Catalog before = catalog;
                for (int count = 0; count <= step % 2; ++count)
                    changer.change(catalog);
                Graph next(catalog, graph, before);
                QVERIFY2(agree(next, Graph(catalog)) && sourcesComeFirst(next),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
                QVERIFY(agree(graph, Graph(before)));
                sharing +=
                    next.nodes().changedSince(graph.nodes()).size() < graph.nodes().size() ? 1 : 0;
                graph = std::move(next);
            }
        }
        QVERIFY2(sharing > 1000, qPrintable(QString::number(sharing)));
    }

    void aChangedCopyLeavesItsOriginal()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
            IdMap<int> map;
            Model model;
            for (int step = 0; step < 100; ++step) {
                const IdMap<int> before = map;
                const Model modelBefore = model;
                for (int count = below(6); count > 0; --count) {
                    // Few ids to a page for some seeds, so that pages empty. Built-in ids are
                    // negative.
                    const ObjectId id{(below(40) - 20) * static_cast<std::int64_t>(1 + 3 * seed)};
                    if (below(2) == 0) {
                        map[id] = model[id] = below(3);
                    } else {
                        map.erase(id);
                        model.erase(id);
                    }
                }
                QVERIFY(holds(map, model) && holds(before, modelBefore));
                QVERIFY(map.changedSince(before) == differences(model, modelBefore));
            }
        }
    }
};

QTEST_GUILESS_MAIN(GraphTest)
#include "graph_test.moc"
