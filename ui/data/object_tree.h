// Every object by database, schema and kind, under a search field.
#pragma once

#include "ui/widgets/panel.h"

#include <QHash>
#include <QSet>

class QStandardItem;
class QStandardItemModel;
class QTreeView;

namespace freshet::ui {

class ObjectTree : public Panel {
    Q_DECLARE_TR_FUNCTIONS(ObjectTree)

public:
    explicit ObjectTree(Workbench& bench);

protected:
    void present() override;

private:
    void rebuild();
    QStandardItem* branch(QStandardItem* parent, const QString& text, const QString& key);
    void selectFirstMatch();
    void showSelection();

    QLineEdit* m_search;
    QStandardItemModel* m_model;
    QTreeView* m_view;
    Placeholder* m_placeholder;
    std::shared_ptr<const monitor::Snapshot> m_built;
    QHash<monitor::ObjectId, QStandardItem*> m_items;
    QHash<QString, QStandardItem*> m_branches;
    QSet<QString> m_collapsed; // Branch keys, which outlive a rebuild.
    std::optional<monitor::ObjectId> m_shownSelection;
    bool m_adjusting = false;
};

} // namespace freshet::ui
