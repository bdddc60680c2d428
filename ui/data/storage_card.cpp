#include "ui/data/storage_card.h"

#include "ui/costs/storage_list.h"
#include "ui/costs/storage_split.h"

namespace freshet::ui {

StorageCard::StorageCard(Workbench& bench)
    : ObjectTab(bench, hasStorage), m_retention(new Label({}, TextSize::Body, Tone::Muted)),
      m_split(new StorageSplit)
{
    m_retention->setObjectName("retention");
    setLayout(column({new Card(column(
        {row({sectionTitle(tr("Storage")), {}, m_retention}), loader(), m_split}, space::s))}));
}

bool StorageCard::hasStorage(const monitor::Object& object)
{
    return object.retentionDays.has_value();
}

void StorageCard::startOver()
{
    m_retention->clear();
    m_split->setBytes({});
}

Work StorageCard::work(const monitor::Object& object)
{
    return [this, object](client::Connection& connection) {
        return [this, days = static_cast<int>(object.retentionDays.value_or(0)),
                bytes = monitor::sumOf(monitor::readStorage(connection, &object))] {
            m_retention->setText(days == 0 ? tr("No Time Travel")
                                           : tr("%n day(s) of Time Travel", nullptr, days));
            m_split->setBytes(bytes);
        };
    };
}

LiveLoader::Version StorageCard::version(const monitor::Object&) const
{
    return storageVersion(bench().session());
}

} // namespace freshet::ui
