// One worksheet: its editor over its output.
#pragma once

#include "ui/worksheet/script.h"

#include <QCoreApplication>
#include <QWidget>

namespace freshet::ui {

class Completer;
class Editor;
class FindBar;
class Output;
class Session;
struct Outcome;
struct Sheet;

class SheetView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SheetView)

public:
    SheetView(Session& session, Sheet& sheet, QAction* exportAction);

    [[nodiscard]] Editor& editor() const { return *m_editor; }
    [[nodiscard]] Output& output() const { return *m_output; }
    [[nodiscard]] FindBar& findBar() const { return *m_find; }
    [[nodiscard]] Completer& completer() const { return *m_completer; }

    void runChosen();
    void runAll();
    void explain();

private:
    void run(std::vector<Statement> statements);
    // False when the statement has been edited or moved since.
    [[nodiscard]] bool isInPlace(const Statement& statement) const;
    void mark(const Outcome* outcome);

    Sheet& m_sheet;
    Editor* m_editor;
    FindBar* m_find;
    Completer* m_completer;
    Output* m_output;
};

} // namespace freshet::ui
