// An object's state and settings, why it refreshes as it does, and its definition.
#pragma once

#include "ui/widgets/panel.h"

class QGridLayout;

namespace freshet::ui {

class SqlView;

class OverviewTab : public Panel {
    Q_DECLARE_TR_FUNCTIONS(OverviewTab)

public:
    explicit OverviewTab(Workbench& bench);

protected:
    void present() override;

private:
    struct Fact {
        QString caption;
        QString value;
        QString tip;
    };

    [[nodiscard]] std::vector<Fact> factsOf(const monitor::Object& object) const;
    [[nodiscard]] std::vector<Fact> activityFacts(const monitor::Object& object) const;
    [[nodiscard]] Fact moment(const QString& caption, std::optional<Instant> time) const;
    void showFacts(const std::vector<Fact>& facts);

    QGridLayout* m_grid;
    QStringList m_captions;
    std::vector<Figure*> m_figures;
    QLabel* m_remarks;
    QWidget* m_details;
    QWidget* m_mode;
    QWidget* m_storage;
    QWidget* m_members;
    SqlView* m_sql;
    Button* m_query;
    Button* m_change;
    Card* m_definition;
};

} // namespace freshet::ui
