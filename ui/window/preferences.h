// What the window remembers between runs: its settings, recent workspaces and layout.
#pragma once

#include "ui/theme/theme.h"

#include <QStringList>

class QWidget;

namespace freshet::ui::preferences {

[[nodiscard]] Theme theme();
void setTheme(Theme theme);

// Locale names, such as zh_TW, of the translations that are compiled in.
[[nodiscard]] QStringList languages();
[[nodiscard]] QString language();      // Empty to follow the system.
void setLanguage(const QString& name); // Widgets made before keep their text.
// A language by its own name, so that anyone can find theirs.
[[nodiscard]] QString ownName(const QString& language);

[[nodiscard]] QString timeZone(); // An IANA name, or empty to follow the system.
void setTimeZone(const QString& name);

[[nodiscard]] bool notifies();
void setNotifies(bool notifies);
[[nodiscard]] bool staysInTray();
void setStaysInTray(bool stays);

// Newest first, without those that have gone.
[[nodiscard]] QStringList recentWorkspaces();
void rememberWorkspace(const QString& folder);

// Puts the stored theme, language and time zone into effect.
void apply();

// The splitters, tabs and sort orders under `root` that have an object name.
void saveLayout(const QWidget& root);
void restoreLayout(QWidget& root);

} // namespace freshet::ui::preferences
