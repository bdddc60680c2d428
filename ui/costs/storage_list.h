// What every table holds, the dropped ones too, and what that costs a month.
#pragma once

#include "ui/widgets/live_loader.h"
#include "ui/widgets/panel.h"

namespace freshet::ui {

class StorageSplit;

class StorageList : public Panel {
    Q_DECLARE_TR_FUNCTIONS(StorageList)

public:
    explicit StorageList(Workbench& bench);

protected:
    void present() override;

private:
    class Model;
    class Bars;

    LiveLoader* m_loader;
    StorageSplit* m_split;
    Model* m_model;
};

// Rows pass from one part of storage to the next as time goes by, with no change to tell of it.
[[nodiscard]] LiveLoader::Version storageVersion(const Session& session);

} // namespace freshet::ui
