#include "ui/data/grants_line.h"

#include "engine/monitor/contents.h"

#include <map>

namespace freshet::ui {

GrantsLine::GrantsLine(Workbench& bench)
    : ObjectTab(bench, &monitor::Object::hasRows), m_grants(paragraph()),
      m_line(holder(column({new Label(tr("Privileges"), TextSize::Caption, Tone::Muted), m_grants},
                           0, {0, space::m, 0, 0})))
{
    m_grants->setObjectName("grants");
    setLayout(column({loader(), m_line}, 0));
    m_line->hide();
}

void GrantsLine::startOver()
{
    m_line->hide();
}

Work GrantsLine::work(const monitor::Object& relation)
{
    return [this, relation](client::Connection& connection) -> Finish {
        return [this, grants = monitor::readGrants(connection, relation)] {
            std::map<QString, QStringList> byRole;
            for (const monitor::Grant& grant : grants) {
                if (grant.privilege != "OWNERSHIP")
                    byRole[qs(grant.grantee)] << qs(grant.privilege);
            }
            QStringList roles;
            for (const auto& [role, privileges] : byRole)
                roles << role + " (" + privileges.join(", ") + ")";
            m_grants->setText(roles.join(", "));
            m_line->setHidden(roles.isEmpty());
        };
    };
}

} // namespace freshet::ui
