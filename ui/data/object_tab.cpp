#include "ui/data/object_tab.h"

namespace freshet::ui {

ObjectTab::ObjectTab(Workbench& bench, Applies applies)
    : Panel(bench), m_applies(std::move(applies)), m_loader(new LiveLoader(bench.session()))
{
}

LiveLoader::Version ObjectTab::version(const monitor::Object&) const
{
    return static_cast<LiveLoader::Version>(bench().session().pulse().cursor);
}

void ObjectTab::present()
{
    const monitor::Object* object = bench().current();
    if (!object || !m_applies(*object))
        return;
    if (std::exchange(m_object, object->id) != object->id) {
        startOver();
        load();
    } else {
        m_loader->follow(work(*object), version(*object));
    }
}

void ObjectTab::load()
{
    if (const monitor::Object* object = bench().current(); object && m_applies(*object))
        m_loader->restart(work(*object), version(*object));
}

} // namespace freshet::ui
