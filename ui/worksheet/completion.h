// What could come next at a cursor, from the catalog and the statement around it.
#pragma once

#include "engine/monitor/contents.h"
#include "ui/worksheet/sql_context.h"

#include <functional>

namespace freshet::ui {

struct Suggestion {
    QString name;
    QString insertion; // The name as the statement needs it: quoted, or with its schema.
    QString detail;
    const char* icon;
};

struct Completion {
    int start = 0; // Of the part of a word that the suggestions would replace.
    std::vector<Suggestion> suggestions;
    bool welcome = false; // Whether to offer them without being asked.
};

struct Vocabulary {
    const monitor::Snapshot& snapshot;
    SqlContext context;
    std::function<std::vector<monitor::ColumnInfo>(const monitor::Object&)> columnsOf;
};

[[nodiscard]] Completion complete(const QString& text, int cursor, const Vocabulary& vocabulary);

} // namespace freshet::ui
