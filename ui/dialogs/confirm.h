// The question that comes before anything is destroyed.
#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace freshet::ui {

struct Question {
    QString title;
    QString consequence;
    QString verb; // On the button that goes ahead.
};

// Returns at once. Enter does not go ahead.
void confirm(QWidget* parent, const Question& question, std::function<void()> goAhead);

} // namespace freshet::ui
