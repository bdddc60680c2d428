// What a table holds, or all those of a schema or a database, and for how long old rows are kept.
#pragma once

#include "ui/data/object_tab.h"

namespace freshet::ui {

class StorageSplit;

class StorageCard : public ObjectTab {
    Q_DECLARE_TR_FUNCTIONS(StorageCard)

public:
    explicit StorageCard(Workbench& bench);

    [[nodiscard]] static bool hasStorage(const monitor::Object& object);

protected:
    void startOver() override;
    [[nodiscard]] Work work(const monitor::Object& object) override;
    [[nodiscard]] LiveLoader::Version version(const monitor::Object& object) const override;

private:
    Label* m_retention;
    StorageSplit* m_split;
};

} // namespace freshet::ui
