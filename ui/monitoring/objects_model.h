// The objects of one kind that pass a filter, keyed by id: the rows of a section of Monitoring.
#pragma once

#include "ui/widgets/grid_model.h"

#include <memory>

namespace freshet::ui {

// What the tiles count, and filter by.
enum class Group { All, Fresh, Behind, Failed, Suspended };

// False for an object that has no state.
[[nodiscard]] bool belongsTo(Group group, const monitor::Object& object, Instant now);

struct ObjectFilter {
    Group group = Group::All;
    QString text;
    std::string database; // Empty for all, like the schema.
    std::string schema;
};

// A subclass gives the columns. The first is the name and the second the status, which cell() and
// rank() here provide.
class ObjectsModel : public GridModel {
    Q_DECLARE_TR_FUNCTIONS(ObjectsModel)

public:
    static constexpr int nameColumn = 0;
    static constexpr int statusColumn = 1;

    ObjectsModel(monitor::Kind kind, std::vector<Column> columns, QObject* parent);

    void show(std::shared_ptr<const monitor::Snapshot> snapshot, Instant now,
              const ObjectFilter& filter = {});
    // How many would be shown in that group, under the rest of the filter.
    [[nodiscard]] std::int64_t count(Group group) const;

    [[nodiscard]] monitor::Kind kind() const { return m_kind; }
    [[nodiscard]] Instant now() const { return m_now; }
    [[nodiscard]] const monitor::Object* object(Key key) const { return m_snapshot->find(key); }

    [[nodiscard]] Cell cell(Key key, int column) const override;
    [[nodiscard]] Note note(Key key) const override;

protected:
    [[nodiscard]] Rank rank(Key key, int column) const override;

    [[nodiscard]] static Rank rankOf(std::optional<Instant> time);
    // What the strip of recent runs says to a screen reader.
    [[nodiscard]] static Cell runsCell(const monitor::Object& object);
    [[nodiscard]] static std::int64_t failedRuns(const monitor::Object& object);

private:
    monitor::Kind m_kind;
    std::shared_ptr<const monitor::Snapshot> m_snapshot;
    Instant m_now;
    std::vector<const monitor::Object*> m_candidates; // Of every group, by name.
};

} // namespace freshet::ui
