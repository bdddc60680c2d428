// The base of a tab that reads something about the selected object. It loads when another object is
// selected, and again when the workspace changes.
#pragma once

#include "ui/widgets/live_loader.h"
#include "ui/widgets/panel.h"

namespace freshet::ui {

class ObjectTab : public Panel {
public:
    using Applies = std::function<bool(const monitor::Object&)>;

    ObjectTab(Workbench& bench, Applies applies);

protected:
    // Clears the tab: one object's facts must never stand under another's name.
    virtual void startOver() = 0;
    [[nodiscard]] virtual Work work(const monitor::Object& object) = 0;
    // The change cursor, unless the tab depends on less.
    [[nodiscard]] virtual LiveLoader::Version version(const monitor::Object& object) const;

    void present() override;
    void load();
    [[nodiscard]] LiveLoader* loader() const { return m_loader; } // To be put in the layout.

private:
    Applies m_applies;
    LiveLoader* m_loader;
    std::optional<monitor::ObjectId> m_object;
};

} // namespace freshet::ui
