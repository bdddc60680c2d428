#include "ui/loading/files_model.h"

#include "ui/widgets/log_view.h"

namespace freshet::ui {

FilesModel::FilesModel(Use use, QObject* parent) : GridModel(columnsFor(use), parent) {}

std::vector<Column> FilesModel::columnsFor(Use use)
{
    std::vector<Column> columns{
        {.title = tr("File"), .stretch = 3},
        {.title = tr("Size"), .numeric = true},
        {.title = use == Use::Stage ? tr("Modified") : tr("Received"), .stretch = 1}};
    if (use == Use::Backlog)
        columns.push_back({.title = tr("Status"), .stretch = 1});
    return columns;
}

void FilesModel::show(std::vector<monitor::ListedFile> files, Instant now)
{
    m_now = now;
    m_files.clear();
    std::vector<Key> keys;
    for (monitor::ListedFile& file : files) {
        auto key = static_cast<Key>(std::hash<std::string>()(file.path) >> 2);
        while (m_files.contains(key))
            ++key;
        m_files[key] = std::move(file);
        keys.push_back(key);
    }
    setKeys(std::move(keys));
}

Cell FilesModel::cell(Key key, int column) const
{
    const auto found = m_files.find(key);
    if (found == m_files.end())
        return {};
    const monitor::ListedFile& file = found->second;
    switch (column) {
    case Size:
        return {Wording::bytes(file.size)};
    case Time:
        return momentCell(file.time, m_now);
    case State:
        return file.beingWritten ? Cell{tr("Being written"), Tone::Muted, "hourglass"}
                                 : Cell{tr("Queued"), Tone::Warn, "clock"};
    default:
        return {.text = qs(file.path), .tip = qs(file.path)};
    }
}

GridModel::Rank FilesModel::rank(Key key, int column) const
{
    const monitor::ListedFile& file = m_files.at(key);
    if (column == Size)
        return static_cast<double>(file.size);
    if (column == Time)
        return static_cast<double>(file.time.value_or(Instant()).time_since_epoch().count());
    return GridModel::rank(key, column);
}

} // namespace freshet::ui
