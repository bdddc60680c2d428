// A workspace's worksheets. They outlive the widgets that show them, so a change of language ends
// no transaction, and their text is saved as it is typed.
#pragma once

#include "ui/worksheet/runner.h"

#include <QLockFile>
#include <QThreadPool>

class QTextDocument;

namespace freshet::ui {

class SqlHighlighter;

struct Sheet : QObject {
    QString title;
    QTextDocument* document = nullptr;
    SqlHighlighter* highlighter = nullptr;
    Runner* runner = nullptr;
    int cursor = 0;
};

class Sheets : public QObject {
    Q_OBJECT

public:
    // Those of the session's source, of which there is always at least one. A window that opens its
    // workspace again goes on with its `previous` file.
    Sheets(Session& session, const QString& previous);
    ~Sheets() override;

    [[nodiscard]] const QList<Sheet*>& all() const { return m_sheets; }
    [[nodiscard]] const QString& file() const { return m_file; }
    [[nodiscard]] Sheet& current() const { return *m_current; }
    [[nodiscard]] bool anyIsBusy() const; // Running, or in a transaction.

    // The new one becomes current, and starts in the context of the one that was.
    void add(const QString& text = {}, const QString& title = {});
    void remove(Sheet& sheet);
    void rename(Sheet& sheet, const QString& title);
    void move(int from, int to);
    void setCurrent(Sheet& sheet);
    void saveSoon();

signals:
    void changed(); // Which there are, a title, the current one, or what one is doing.
    void removing(freshet::ui::Sheet* sheet);
    void saveFailed(const freshet::ui::Problem& problem);

private:
    Sheet* append(const QString& title, const QString& text, std::optional<SqlContext> context);
    void claimFile(const QString& previous);
    void load();
    void save();

    Session& m_session;
    QString m_file;
    std::optional<QLockFile> m_claim;
    bool m_fileIsDamaged = false; // After loading, only the writer touches it.
    QList<Sheet*> m_sheets;
    Sheet* m_current = nullptr;
    QTimer m_saveDelay;
    QThreadPool m_writer;
};

} // namespace freshet::ui
