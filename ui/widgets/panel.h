// The base of everything that shows live data, and the pieces that several panels have in common.
#pragma once

#include "ui/session/workbench.h"
#include "ui/widgets/states.h"

class QComboBox;
class QScrollArea;

namespace freshet::ui {

// A panel is brought up to date only while it is on show, and just before it appears.
class Panel : public QWidget {
public:
    explicit Panel(Workbench& bench);

protected:
    virtual void present() = 0;
    void showEvent(QShowEvent* event) override;

    [[nodiscard]] Workbench& bench() const { return m_bench; }

private:
    Workbench& m_bench;
};

// Says why the current table is not fresh, with a way to the cause or another try.
void showTrouble(Banner& banner, Workbench& bench);

// Suspend, Resume, Cancel and Refresh, for the selection.
enum class Buttons { WhatApplies, All, AllNarrow };
[[nodiscard]] QWidget* tableButtons(Workbench& bench, Buttons shown = Buttons::WhatApplies);

// While these buttons are on show, the zoom commands go to `zoom`, with a factor, and to `fit`.
[[nodiscard]] QWidget* zoomButtons(Workbench& bench, const std::function<void(double)>& zoom,
                                   const std::function<void()>& fit);

// A drop-down list that narrows what a panel shows.
[[nodiscard]] QComboBox* filterBox(const char* name, const QString& accessibleName,
                                   const QStringList& choices);
// Scrolls up and down only, when `content` does not fit.
[[nodiscard]] QScrollArea* scrolling(QWidget* content, QPalette::ColorRole ground = QPalette::Base);

// The empty state of a pane that needs dynamic tables.
void offerSample(Placeholder& placeholder, Workbench& bench);
// The empty state of a filtered list.
void offerClear(Placeholder& placeholder, const std::function<void()>& clear);

} // namespace freshet::ui
