// The row of worksheets' tabs, and what is done to a worksheet as a whole.
#pragma once

#include <QTabBar>

namespace freshet::ui {

class Sheets;
struct Problem;
struct Sheet;

class SheetTabs : public QTabBar {
    Q_OBJECT

public:
    explicit SheetTabs(Sheets& sheets);

    void step(int by);
    void rename();
    void close(Sheet& sheet); // Asks first if anything would be lost.
    void chooseFile();
    void saveAs();

signals:
    void fileFailed(const QString& summary, const freshet::ui::Problem& problem);

private:
    void present();
    void openFile(const QString& path);

    Sheets& m_sheets;
};

} // namespace freshet::ui
