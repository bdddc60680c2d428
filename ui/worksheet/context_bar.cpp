#include "ui/worksheet/context_bar.h"

#include "ui/widgets/sql_words.h"
#include "ui/worksheet/runner.h"

#include <QMenu>

namespace freshet::ui {

using monitor::Kind;

ContextBar::ContextBar(Session& session, Runner& runner)
    : m_session(session), m_runner(runner), m_schema(chooser(Kind::Schema, "schemaChooser")),
      m_warehouse(chooser(Kind::Warehouse, "warehouseChooser"))
{
    const auto ending = [this](const QString& text, const char* sql) {
        auto* button = new Button(text, Button::Kind::Quiet);
        button->setObjectName(QString(sql).toLower());
        connect(button, &QAbstractButton::clicked, this,
                [this, sql] { m_runner.runCommands({sql}); });
        return button;
    };
    auto* pill = new Pill;
    pill->setFont(textFont(TextSize::Caption, Weight::Semibold));
    pill->setLook({"warning", tr("In a transaction"), Tone::Warn});
    m_transaction =
        holder(row({pill, ending(tr("Commit"), "COMMIT"), ending(tr("Roll back"), "ROLLBACK")}, 0));
    setLayout(row({m_schema, m_warehouse, {}, m_transaction}, 0));
    connect(&runner, &Runner::changed, this, &ContextBar::present);
    present();
}

Button* ContextBar::chooser(Kind kind, const char* name)
{
    const Look look = Wording::look(kind);
    auto* button = new Button({}, Button::Kind::Quiet, look.icon);
    auto* menu = new QMenu(button);
    button->setObjectName(name);
    button->setAccessibleDescription(look.word);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, kind] {
        QStringList paths;
        for (const monitor::Object& object : m_session.snapshot()->objects()) {
            if (object.kind == kind)
                paths << writtenPath(object);
        }
        paths.sort();
        menu->clear();
        for (const QString& path : paths) {
            const QString use = (kind == Kind::Schema ? "USE SCHEMA " : "USE WAREHOUSE ") + path;
            QAction* action = menu->addAction(QString(path).replace('&', "&&"), this,
                                              [this, use] { m_runner.runCommands({use}); });
            action->setCheckable(true);
            action->setChecked(m_runner.context() &&
                               m_runner.context()->statements().contains(use));
            action->setEnabled(!m_runner.isRunning());
        }
    });
    return button;
}

void ContextBar::present()
{
    const SqlContext context = m_runner.context().value_or(SqlContext());
    const auto show = [&](Button& button, const QString& path, const QString& none, int room) {
        button.setText(path.isEmpty() ? none
                                      : fontMetrics().elidedText(path, Qt::ElideMiddle, room));
        button.setToolTip(plainTip(button.accessibleDescription() + '\n' + path));
    };
    // The controls of a transaction must fit beside them in the smallest window.
    const int room = scaled(context.inTransaction ? 100 : 280);
    show(*m_schema, writtenPath({context.database, context.schema}), tr("No schema"), room);
    show(*m_warehouse, writtenPath({context.warehouse}), tr("No warehouse"), room);
    m_transaction->setVisible(context.inTransaction);
}

} // namespace freshet::ui
