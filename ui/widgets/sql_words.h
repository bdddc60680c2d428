// SQL's keywords, and names as a person would write them in a statement.
#pragma once

#include <QStringList>

namespace freshet::monitor {
struct Object;
}

namespace freshet::ui {

[[nodiscard]] const QStringList& sqlKeywords(); // In upper case, sorted.
[[nodiscard]] bool isSqlKeyword(const QString& word);
// Whether a bare word would be read as syntax rather than as a name.
[[nodiscard]] bool isReservedWord(const QString& word);
// Whether text between $$ marks after this word is code.
[[nodiscard]] bool leadsToBody(const QString& word);

// As in SQL, a plain word means its upper case, and anything else means itself.
[[nodiscard]] QString nameMeantBy(const QString& typed);
[[nodiscard]] QString writtenText(const QString& text); // As a literal.
// Quoted only where it must be.
[[nodiscard]] QString writtenName(const QString& name);
[[nodiscard]] QString writtenPath(const QStringList& names); // Leaves out empty ones.
[[nodiscard]] QString writtenPath(const monitor::Object& object);

} // namespace freshet::ui
