#include "ui/import/reading_fields.h"

#include "engine/base/text.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QSpinBox>

#include <algorithm>

namespace freshet::ui {

ReadingFields::ReadingFields()
{
    constexpr int mostRows = 9999;
    QWidget* sheet = addChoice("SHEET", tr("Sheet"), {});
    sheet->hide();
    setLayout(column(
        {sheet,
         addChoice("ENCODING", tr("Encoding"),
                   {{"UTF-8", "UTF8"},
                    {"UTF-16", "UTF16LE"},
                    {"Windows-1252", "WINDOWS1252"},
                    {"Windows-1250", "WINDOWS1250"},
                    {"Windows-1251", "WINDOWS1251"},
                    {"Windows-1253", "WINDOWS1253"},
                    {"Windows-1254", "WINDOWS1254"},
                    {"Windows-1257", "WINDOWS1257"},
                    {"ISO 8859-2", "ISO88592"},
                    {"Mac Roman", "MACINTOSH"},
                    {"DOS 850", "IBM850"},
                    {"DOS 852", "IBM852"},
                    {"Big5", "BIG5"},
                    {"GB 18030", "GB18030"},
                    {"Shift JIS", "SHIFTJIS"},
                    {"EUC-KR", "IBM949"}}),
         addChoice("SEPARATOR", tr("Separator"),
                   {{tr("Comma"), ","},
                    {tr("Semicolon"), ";"},
                    {tr("Tab character"), "TAB"},
                    {tr("Vertical bar"), "|"},
                    {tr("Space"), " "},
                    {tr("None"), "NONE"}}),
         addChoice("QUOTE", tr("Quote"), {{"\"", "\""}, {"'", "'"}, {tr("None"), "NONE"}}),
         addChoice("DECIMAL_MARK", tr("Decimal mark"),
                   {{"1,234.5", "POINT"}, {"1.234,5", "COMMA"}}),
         addChoice(
             "DATE_ORDER", tr("Date order"),
             {{tr("Day first"), "DMY"}, {tr("Month first"), "MDY"}, {tr("Year first"), "YMD"}}),
         addCount("SKIP_ROWS", tr("Rows to skip"), mostRows),
         addCount("HEADER_ROWS", tr("Header rows"), 10),
         addCount("FOOTER_ROWS", tr("Footer rows"), mostRows),
         {}},
        space::s));
}

QWidget* ReadingFields::add(const char* option, const QString& caption, QWidget* input)
{
    auto* label = new Label(caption, TextSize::Body, Tone::Muted);
    input->setObjectName(option);
    input->setAccessibleName(caption);
    input->setFixedWidth(scaled(170));
    QWidget* box = holder(row({{label, 1}, input}));
    m_fields.push_back({option, label, box});
    return box;
}

QWidget* ReadingFields::addChoice(const char* option, const QString& caption, Choices choices)
{
    QComboBox* choice = choiceField(option);
    choice->addItem(tr("Auto"));
    for (const auto& [text, value] : choices)
        choice->addItem(text, QString(value));
    connect(choice, &QComboBox::currentIndexChanged, this, &ReadingFields::edited);
    QWidget* box = add(option, caption, choice);
    m_fields.back().choice = choice;
    return box;
}

QWidget* ReadingFields::addCount(const char* option, const QString& caption, int most)
{
    auto* count = new QSpinBox;
    count->setRange(-1, most);
    count->setValue(-1);
    count->setSpecialValueText(tr("Auto"));
    connect(count, &QSpinBox::valueChanged, this, &ReadingFields::edited);
    QWidget* box = add(option, caption, count);
    m_fields.back().count = count;
    return box;
}

void ReadingFields::showFindings(const monitor::ImportPreview& preview)
{
    const bool workbook = !preview.sheets.empty();
    for (const Field& field : m_fields) {
        const std::string_view option = field.option;
        if (option == "SHEET") {
            field.box->setVisible(workbook);
            for (std::size_t i = field.choice->count() - 1; i < preview.sheets.size(); ++i)
                field.choice->addItem(qs(preview.sheets[i]), qs(preview.sheets[i]));
        } else if (option == "ENCODING" || option == "SEPARATOR" || option == "QUOTE") {
            field.box->setHidden(workbook);
        }
        const bool asked = std::ranges::count(preview.questions, option,
                                              &monitor::ImportPreview::Question::option) > 0;
        field.caption->setTone(asked ? Tone::Warn : Tone::Muted);
        QString found = qs(preview.setting(option));
        if (const int index = field.choice ? field.choice->findData(found) : 0; index > 0)
            found = field.choice->itemText(index);
        // What the user has set says nothing of what would be worked out.
        const bool set =
            field.choice ? field.choice->currentIndex() > 0 : field.count->value() >= 0;
        const QString text = asked                    ? tr("Choose…")
                             : set || found.isEmpty() ? tr("Auto")
                                                      : tr("Auto: %1").arg(found);
        if (field.choice)
            field.choice->setItemText(0, text);
        else if (!set)
            field.count->setSpecialValueText(text);
    }
}

QStringList ReadingFields::options() const
{
    QStringList options;
    for (const Field& field : m_fields) {
        const QString start = QString(field.option) + " = ";
        if (field.choice && field.choice->currentIndex() > 0)
            options << start + qs(quoteText(field.choice->currentData().toString().toStdString()));
        else if (field.count && field.count->value() >= 0)
            options << start + QString::number(field.count->value());
    }
    return options;
}

} // namespace freshet::ui
