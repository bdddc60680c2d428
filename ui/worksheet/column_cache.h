// The columns of tables and views, read when first asked for and again once they may have changed.
#pragma once

#include "engine/monitor/contents.h"
#include "ui/session/session.h"

#include <map>

namespace freshet::ui {

class ColumnCache : public QObject {
    Q_OBJECT

public:
    ColumnCache(Session& session, QObject* parent) : QObject(parent), m_session(session) {}

    // What is known so far, which may be nothing.
    [[nodiscard]] std::vector<monitor::ColumnInfo> of(const monitor::Object& relation);

signals:
    void arrived();

private:
    struct Entry {
        std::vector<monitor::ColumnInfo> columns;
        std::optional<std::int64_t> cursor; // The workspace's, when they were asked for.
        Job job;
    };

    Session& m_session;
    std::map<monitor::ObjectId, Entry> m_entries;
};

} // namespace freshet::ui
