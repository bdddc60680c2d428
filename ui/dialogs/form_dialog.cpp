#include "ui/dialogs/form_dialog.h"

#include "ui/theme/control_style.h"
#include "ui/theme/style.h"
#include "ui/widgets/states.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPainter>
#include <QPushButton>
#include <QShowEvent>

namespace freshet::ui {
namespace {

class Frame : public QWidget {
public:
    Frame(QWidget* view, int padding) : m_view(view)
    {
        setLayout(column({view}, 0, {padding, padding, padding, padding}));
        setFocusProxy(view);
        connect(qApp, &QApplication::focusChanged, this, [this] { update(); });
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const bool editable = !m_view->property("readOnly").toBool();
        paintBox(painter, rect(), color(Tone::Surface),
                 color(editable ? Tone::Outline : Tone::Divider));
        if (m_view->hasFocus())
            paintFocusRing(painter, rect());
    }

private:
    QWidget* m_view;
};

} // namespace

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& verb, int width)
    : QDialog(parent), m_fields(holder(column({}))), m_banner(new Banner), m_footer(row({})),
      m_accept(new QPushButton(verb)), m_cancel(new QPushButton(tr("Cancel")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(scaled(width));
    m_banner->setObjectName("dialogError");
    m_accept->setObjectName("accept");
    m_cancel->setObjectName("cancel");

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    buttons->addButton(m_cancel, QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QLabel* heading = paragraph();
    heading->setFont(textFont(TextSize::Section, Weight::Semibold));
    heading->setText(title);
    setLayout(column({heading,
                      {m_fields, 1},
                      m_banner,
                      row({{m_footer, 1}, buttons}, space::m, {0, space::xs, 0, 0})},
                     space::m, {space::xl, space::l, space::xl, space::l}));
    m_cancel->setAutoDefault(false);
    m_accept->setDefault(true);
}

QLabel* FormDialog::addText(const QString& text)
{
    QLabel* label = paragraph();
    label->setText(text);
    addWidget(label);
    return label;
}

QLabel* FormDialog::addNote(const QString& text)
{
    QLabel* note = addText(text);
    note->setForegroundRole(QPalette::PlaceholderText);
    note->setFont(textFont(TextSize::Caption));
    return note;
}

void FormDialog::addFields(std::initializer_list<Field> fields, int stretch)
{
    QBoxLayout* line = row({}, space::m);
    for (const Field& field : fields) {
        auto* label = new Label(field.label, TextSize::Caption, Tone::Muted);
        QWidget* input = field.widget->focusProxy() ? field.widget->focusProxy() : field.widget;
        if (input->accessibleName().isEmpty())
            input->setAccessibleName(field.label);
        line->addLayout(column({label, {field.widget, 1}}, space::xs), field.stretch);
    }
    addWidget(holder(line), stretch);
}

void FormDialog::addWidget(QWidget* widget, int stretch)
{
    static_cast<QBoxLayout*>(m_fields->layout())->addWidget(widget, stretch);
}

void FormDialog::addBelowFields(QWidget* widget)
{
    auto* box = static_cast<QBoxLayout*>(layout());
    box->insertWidget(box->indexOf(m_banner), widget);
}

void FormDialog::setDestructive()
{
    m_accept->setProperty(destructiveProperty, true);
    m_accept->setAutoDefault(false);
    m_cancel->setDefault(true); // Without a default, the button box would choose the other.
    m_cancel->setFocus();
}

void FormDialog::setAcceptable(bool acceptable)
{
    m_accept->setEnabled(acceptable);
}

void FormDialog::setVerb(const QString& verb)
{
    m_accept->setText(verb);
}

void FormDialog::setDismissal(const QString& text)
{
    m_cancel->setText(text);
}

// Fields join the dialog after its buttons, yet come before them for the Tab key.
void FormDialog::showEvent(QShowEvent* event)
{
    QWidget* previous = nullptr;
    const auto chain = [&](const auto& self, QLayout* layout) -> void {
        for (int i = 0; layout && i < layout->count(); ++i) {
            QWidget* widget = layout->itemAt(i)->widget();
            if (!widget || !(widget->focusPolicy() & Qt::TabFocus)) {
                self(self, widget ? widget->layout() : layout->itemAt(i)->layout());
                continue;
            }
            if (previous)
                setTabOrder(previous, widget);
            else if (m_accept->isDefault())
                widget->setFocus();
            previous = widget;
        }
    };
    if (!event->spontaneous())
        chain(chain, layout());
    // Qt has fitted wrapped text to a narrower width than this.
    if (!testAttribute(Qt::WA_Resized) && hasHeightForWidth())
        resize(width(), heightForWidth(width()));
    QDialog::showEvent(event);
}

void FormDialog::showError(const QString& summary, const QString& detail)
{
    m_banner->tell(Wording::look(monitor::Status::Failed), summary, detail);
    grow();
}

void FormDialog::grow()
{
    layout()->activate();
    resize(width(), std::max(height(), layout()->totalMinimumHeightForWidth(width())));
}

QComboBox* choiceField(const char* name)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setMaxVisibleItems(12);
    return box;
}

QWidget* framed(QWidget* view, int padding)
{
    return new Frame(view, padding);
}

} // namespace freshet::ui
