// What the selected database or schema holds, or which dynamic tables a warehouse refreshes.
#pragma once

#include "ui/widgets/panel.h"

namespace freshet::ui {

class CellsModel;

class MembersCard : public Panel {
    Q_DECLARE_TR_FUNCTIONS(MembersCard)

public:
    explicit MembersCard(Workbench& bench);

    [[nodiscard]] static bool hasMembers(const monitor::Object& object);

protected:
    void present() override;

private:
    CellsModel* m_model;
    Placeholder* m_placeholder = nullptr;
    std::vector<monitor::ObjectId> m_ids;
};

} // namespace freshet::ui
