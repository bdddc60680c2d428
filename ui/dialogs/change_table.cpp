#include "ui/dialogs/change_table.h"

#include "ui/dialogs/fields.h"
#include "ui/dialogs/statement_dialog.h"
#include "ui/widgets/sql_words.h"
#include "ui/widgets/wording.h"

#include <QComboBox>

#include <algorithm>

namespace freshet::ui {
namespace {

using namespace std::chrono_literals;
using monitor::Freshness;
using monitor::Kind;
using monitor::Object;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(ChangeTables)
};

template <class Wanted>
std::vector<Object> selected(const Workbench& bench, Wanted wanted)
{
    std::vector<Object> tables;
    for (const monitor::ObjectId id : bench.selection()) {
        if (const Object* object = bench.snapshot().find(id); object && wanted(*object))
            tables.push_back(*object);
    }
    return tables;
}

QString warehouseOf(const Freshness& table)
{
    return writtenPath({qs(table.warehouse)});
}

QString modeOf(const Freshness& table)
{
    return table.incremental ? "INCREMENTAL" : "FULL";
}

// A task that cannot run leaves the tables that it writes as they are.
void addReaders(const monitor::Snapshot& snapshot, monitor::ObjectId id,
                std::set<monitor::ObjectId>& readers)
{
    for (const monitor::ObjectId next : snapshot.neighbours(id, monitor::Direction::Downstream)) {
        if (snapshot.find(next)->kind != Kind::Table && readers.insert(next).second)
            addReaders(snapshot, next, readers);
    }
}

} // namespace

void showChangeTables(Workbench& bench, QWidget* parent)
{
    const auto tables = selected(bench, [](const Object& o) { return o.freshness.has_value(); });
    if (tables.empty())
        return;
    const Freshness& first = *tables.front().freshness;
    const auto differ = [&](auto property) {
        return std::ranges::any_of(tables, [&](const Object& table) {
            return std::invoke(property, *table.freshness) != std::invoke(property, first);
        });
    };
    const QString title = tables.size() == 1 ? Text::tr("Change %1").arg(qs(tables.front().name))
                                             : Text::tr("Change %n dynamic table(s)", nullptr,
                                                        static_cast<int>(tables.size()));
    auto* dialog = new StatementDialog(bench, parent, title, Text::tr("Apply"), 640);
    auto* lag =
        new DurationField("lag", first.targetLag.value_or(first.effectiveLag.value_or(5min)));
    QComboBox* warehouse =
        objectField("warehouse", bench.snapshot(), Kind::Warehouse, warehouseOf(first));
    QComboBox* mode = modeField(modeOf(first));

    // Where the tables have no value in common, a field starts by leaving each its own.
    const QString unchanged = Text::tr("Unchanged");
    lag->addChoice(Text::tr("Downstream"), "DOWNSTREAM", !first.targetLag);
    if (differ(&Freshness::targetLagText) || first.targetLagText.empty())
        lag->addChoice(unchanged, {}, true);
    for (const auto& [box, mixed] :
         {std::pair(warehouse, differ(warehouseOf)), {mode, differ(modeOf)}}) {
        if (mixed) {
            box->insertItem(0, unchanged);
            box->setCurrentIndex(0);
        }
    }
    dialog->addFields({{Text::tr("Target lag"), lag, 4},
                       {Text::tr("Warehouse"), warehouse, 3},
                       {Text::tr("Refresh mode"), mode, 3}});
    dialog->setPreviewLines(4);

    const auto write = [=, untouchedLag = lag->asLag()] {
        QStringList statements;
        for (const Object& object : tables) {
            const Freshness& table = *object.freshness;
            const bool sameLag =
                lag->asLag() == untouchedLag ||
                (lag->duration() == table.targetLag && !table.targetLagText.empty());
            QString settings;
            const auto set = [&](const char* name, const QString& value, const QString& now) {
                if (!value.isEmpty() && value != now)
                    settings += QString("\n    ") + name + " = " + value;
            };
            set("TARGET_LAG", sameLag ? QString() : lag->asLag(), {});
            set("WAREHOUSE", warehouse->currentData().toString(), warehouseOf(table));
            set("REFRESH_MODE", mode->currentData().toString(), modeOf(table));
            if (!settings.isEmpty())
                statements << "ALTER DYNAMIC TABLE " + writtenPath(object) + " SET" + settings;
        }
        dialog->setStatements(statements, !statements.isEmpty());
    };
    QObject::connect(lag, &DurationField::changed, dialog, write);
    for (const QComboBox* box : {warehouse, mode})
        QObject::connect(box, &QComboBox::currentIndexChanged, dialog, write);
    dialog->open();
}

void showDropTables(Workbench& bench, QWidget* parent)
{
    const auto tables = selected(bench, [](const Object& object) { return object.hasRows(); });
    if (tables.empty())
        return;
    QStringList statements;
    std::set<monitor::ObjectId> readers;
    for (const Object& table : tables) {
        statements << "DROP " + qs(monitor::sqlWords(table.kind)) + ' ' + writtenPath(table);
        addReaders(bench.snapshot(), table.id, readers);
    }
    for (const Object& table : tables)
        readers.erase(table.id);
    QStringList names;
    for (const monitor::ObjectId id : readers)
        names << qs(bench.snapshot().find(id)->name);
    names.sort();

    constexpr int mostNamed = 12;
    const QString title = tables.size() == 1 ? Text::tr("Drop %1?").arg(qs(tables.front().name))
                                             : Text::tr("Drop %n table(s)?", nullptr,
                                                        static_cast<int>(tables.size()));
    auto* dialog = new StatementDialog(bench, parent, title, Text::tr("Drop"));
    if (!names.isEmpty()) {
        dialog->addText(
            Text::tr("%n object(s) downstream will fail: %1", nullptr,
                     static_cast<int>(names.size()))
                .arg(names.mid(0, mostNamed).join(", ") + (names.size() > mostNamed ? "…" : "")));
    }
    dialog->addText(Text::tr("Dropped objects lists the tables that can be brought back. A view or "
                             "a stream cannot be."));
    dialog->setPreviewLines(std::clamp(static_cast<int>(tables.size()), 2, 6));
    dialog->setStatements(statements);
    dialog->setDestructive();
    dialog->open();
}

} // namespace freshet::ui
