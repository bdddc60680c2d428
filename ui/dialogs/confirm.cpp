#include "ui/dialogs/confirm.h"

#include "ui/dialogs/form_dialog.h"

namespace freshet::ui {

void confirm(QWidget* parent, const Question& question, std::function<void()> goAhead)
{
    auto* dialog = new FormDialog(parent, question.title, question.verb);
    dialog->setObjectName("confirmation");
    dialog->addText(question.consequence);
    dialog->setDestructive();
    QObject::connect(dialog, &QDialog::accepted, parent, std::move(goAhead), Qt::QueuedConnection);
    dialog->open();
}

} // namespace freshet::ui
