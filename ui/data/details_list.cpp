#include "ui/data/details_list.h"

#include <algorithm>

namespace freshet::ui {

using monitor::Aspect;
using monitor::Kind;

DetailsList::DetailsList(Workbench& bench)
    : ObjectTab(bench, [](const monitor::Object&) { return true; })
{
    struct Line {
        Aspect aspect;
        const char* name;
        QString caption;
    };
    QBoxLayout* layout = column({loader()}, 0);
    for (const Line& line : std::initializer_list<Line>{
             {Aspect::Problem, "problem", tr("Why it cannot be read")},
             {Aspect::BaseTable, "baseTable", tr("Base table")},
             {Aspect::Volume, "volume", Wording::look(Kind::ExternalVolume).word},
             {Aspect::Location, "location", tr("Location")},
             {Aspect::FileFormat, "fileFormat", Wording::look(Kind::FileFormat).word},
             {Aspect::Indexes, "indexes", tr("Indexes")},
             {Aspect::EventsOf, "eventsOf", tr("Takes the events of")},
             {Aspect::RowAccessPolicy, "rowPolicy", Wording::look(Kind::RowAccessPolicy).word},
             {Aspect::MaskingPolicies, "masks", Wording::plural(Kind::MaskingPolicy)},
             {Aspect::Tags, "tags", Wording::plural(Kind::Tag)},
             {Aspect::AppliedTo, "appliedTo", tr("Applied to")},
             {Aspect::Privileges, "grants", tr("Privileges")}}) {
        QLabel* text = paragraph();
        text->setObjectName(line.name);
        const Tone tone = line.aspect == Aspect::Problem ? Tone::Fail : Tone::Muted;
        layout->addWidget(holder(column({new Label(line.caption, TextSize::Caption, tone), text}, 0,
                                        {0, space::m, 0, 0})));
        m_texts[line.aspect] = text;
    }
    setLayout(layout);
    showDetails({});
}

void DetailsList::startOver()
{
    showDetails({});
}

Work DetailsList::work(const monitor::Object& object)
{
    return [this, object, snapshot = bench().session().snapshot()](client::Connection& connection) {
        return [this, details = monitor::readDetails(connection, *snapshot, object)] {
            showDetails(details);
        };
    };
}

void DetailsList::showDetails(const monitor::Details& details)
{
    for (const auto& [aspect, text] : m_texts) {
        QStringList items;
        if (const auto found = details.find(aspect); found != details.end())
            std::ranges::transform(found->second, std::back_inserter(items), qs);
        text->setText(items.join(", "));
        text->parentWidget()->setHidden(items.isEmpty());
    }
}

} // namespace freshet::ui
