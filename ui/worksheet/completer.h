// The list of suggestions under an editor's cursor. It never takes the focus, so shortcuts work.
#pragma once

#include "ui/widgets/grid.h"
#include "ui/worksheet/completion.h"

#include <QPointer>

class QPlainTextEdit;

namespace freshet::ui {

class ColumnCache;
class Session;

class Completer : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Completer)

public:
    Completer(QPlainTextEdit* editor, Session& session, std::function<SqlContext()> context);
    ~Completer() override;

    void ask(); // Also where nothing would be offered unasked.
    void dismiss();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Mode { Off, Offering, Asked };

    [[nodiscard]] bool isShown() const { return m_popup && m_popup->isVisible(); }
    bool steer(const QKeyEvent& key);
    void makePopup();
    void update();
    void place();
    void accept();

    QPlainTextEdit* m_editor;
    Session& m_session;
    ColumnCache* m_columns;
    std::function<SqlContext()> m_context;
    Mode m_mode = Mode::Off;
    Completion m_completion;
    QPointer<QWidget> m_popup; // A child of the window, so that the editor does not clip it.
    CellsModel* m_model = nullptr;
    Grid* m_list = nullptr;
};

} // namespace freshet::ui
