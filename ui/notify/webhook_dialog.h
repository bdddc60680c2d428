// The dialog that has Slack or Teams told when a refresh fails or a lag is exceeded.
#pragma once

class QWidget;

namespace freshet::ui {

class Workbench;

void showWebhookDialog(Workbench& bench, QWidget* parent);

} // namespace freshet::ui
