#include "ui/worksheet/sheet_tabs.h"

#include "ui/dialogs/choosers.h"
#include "ui/dialogs/confirm.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/theme/icons.h"
#include "ui/widgets/parts.h"
#include "ui/worksheet/sheets.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPointer>
#include <QSaveFile>
#include <QStringDecoder>
#include <QTextDocument>

namespace freshet::ui {
namespace {

constexpr qint64 largestFile = 5'000'000;

} // namespace

SheetTabs::SheetTabs(Sheets& sheets) : m_sheets(sheets)
{
    setObjectName("sheetTabs");
    setAccessibleName(tr("Worksheets"));
    setDrawBase(false);
    setExpanding(false);
    setMovable(true);
    setElideMode(Qt::ElideNone);
    setIconSize({iconExtent(), iconExtent()});
    present();
    connect(&sheets, &Sheets::changed, this, &SheetTabs::present);
    connect(this, &QTabBar::tabMoved, &sheets, &Sheets::move);
    connect(this, &QTabBar::currentChanged, this,
            [this](int index) { m_sheets.setCurrent(*m_sheets.all().at(index)); });
    connect(this, &QTabBar::tabBarDoubleClicked, this, &SheetTabs::rename);
}

void SheetTabs::present()
{
    const QSignalBlocker blocker(this);
    const QList<Sheet*>& all = m_sheets.all();
    while (count() > all.size())
        removeTab(count() - 1);
    while (count() < all.size()) {
        auto* button = new Button(tr("Close worksheet"), Button::Kind::IconOnly, "close");
        button->setObjectName("closeSheet");
        button->setFixedSize(scaled(20), scaled(20));
        button->setFocusPolicy(Qt::NoFocus);
        setTabButton(addTab({}), RightSide, button);
        connect(button, &QAbstractButton::clicked, this, [this, button] {
            if (Sheet* sheet = m_sheets.all().value(tabAt(button->geometry().center())))
                close(*sheet);
        });
    }
    for (int i = 0; i < count(); ++i) {
        const Runner& runner = *all[i]->runner;
        const QString title = fontMetrics().elidedText(all[i]->title, Qt::ElideMiddle, scaled(180));
        setTabText(i, QString(title).replace('&', "&&"));
        setTabToolTip(i, title == all[i]->title ? QString() : plainTip(all[i]->title));
        setTabIcon(i, runner.isRunning()       ? icon("arrows", Tone::Accent)
                      : runner.inTransaction() ? icon("warning", Tone::Warn)
                                               : icon("worksheet", Tone::Muted));
    }
    setCurrentIndex(static_cast<int>(all.indexOf(&m_sheets.current())));
}

void SheetTabs::step(int by)
{
    setCurrentIndex((currentIndex() + by + count()) % count());
}

void SheetTabs::rename()
{
    Sheet* sheet = &m_sheets.current();
    auto* dialog = new FormDialog(this, tr("Rename the worksheet"), tr("Rename"), 360);
    auto* name = new QLineEdit(sheet->title);
    name->setObjectName("sheetName");
    name->selectAll();
    dialog->addFields({{tr("Name"), name}});
    connect(name, &QLineEdit::textChanged, dialog,
            [dialog](const QString& text) { dialog->setAcceptable(!text.trimmed().isEmpty()); });
    connect(dialog, &QDialog::accepted, sheet,
            [this, sheet, name] { m_sheets.rename(*sheet, name->text().trimmed()); });
    dialog->open();
}

void SheetTabs::close(Sheet& sheet)
{
    QStringList losses;
    if (!exactText(*sheet.document).trimmed().isEmpty())
        losses << tr("Its SQL will be deleted.");
    if (sheet.runner->isRunning())
        losses << tr("Its running statement will be stopped.");
    if (sheet.runner->inTransaction())
        losses << tr("Its open transaction will be rolled back.");
    if (losses.isEmpty())
        return m_sheets.remove(sheet);
    confirm(this, {tr("Close %1?").arg(sheet.title), losses.join(' '), tr("Close worksheet")},
            [this, closing = QPointer(&sheet)] {
                if (closing)
                    m_sheets.remove(*closing);
            });
}

void SheetTabs::chooseFile()
{
    chooseFiles(this, tr("Open a SQL file"), "SQL (*.sql)", [this](const QStringList& paths) {
        for (const QString& path : paths)
            openFile(path);
    });
}

void SheetTabs::openFile(const QString& path)
{
    const auto refuse = [&](const QString& cause) {
        emit fileFailed(tr("The file could not be opened."),
                        {cause, QDir::toNativeSeparators(path)});
    };
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return refuse(file.errorString());
    if (file.size() > largestFile)
        return refuse(tr("It is too large to edit. Run it with freshet sql."));
    const QByteArray bytes = file.read(largestFile);
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    const QString text = decode(bytes);
    if (decode.hasError())
        return refuse(tr("It is not text in UTF-8."));
    m_sheets.add(text, QFileInfo(path).completeBaseName());
}

void SheetTabs::saveAs()
{
    auto* dialog = new QFileDialog(this, tr("Save as a SQL file"), {}, "SQL (*.sql)");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("sql");
    dialog->selectFile(m_sheets.current().title + ".sql");
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly) ||
            file.write(exactText(*m_sheets.current().document).toUtf8()) < 0 || !file.commit())
            emit fileFailed(tr("The file could not be saved."),
                            {file.errorString(), QDir::toNativeSeparators(path)});
    });
    dialog->open();
}

} // namespace freshet::ui
