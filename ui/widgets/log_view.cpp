#include "ui/widgets/log_view.h"

#include "ui/widgets/grid.h"

#include <map>

namespace freshet::ui {

class LogView::Model : public GridModel {
public:
    using GridModel::GridModel;

    void setEntries(std::vector<Entry> entries)
    {
        m_entries.clear();
        std::vector<Key> keys;
        for (Entry& entry : entries) {
            Key key = entry.key;
            while (m_entries.contains(key))
                ++key;
            m_entries.emplace(key, std::move(entry));
            keys.push_back(key);
        }
        setKeys(std::move(keys));
    }

    [[nodiscard]] const Entry* find(Key key) const
    {
        const auto found = m_entries.find(key);
        return found == m_entries.end() ? nullptr : &found->second;
    }

    [[nodiscard]] Cell cell(Key key, int column) const override
    {
        const Entry* entry = find(key);
        return !entry ? Cell() : column == 0 ? Cell::of(entry->look) : entry->cell(column);
    }

    [[nodiscard]] Note note(Key key) const override
    {
        const Entry* entry = find(key);
        return entry ? Note{entry->error.section('\n', 0, 0), entry->look.tone} : Note();
    }

private:
    std::map<Key, Entry> m_entries;
};

LogView::LogView(const char* name, const QString& accessibleName, std::vector<Column> columns,
                 std::size_t most)
    : m_model(new Model(std::move(columns), this)), m_grid(new Grid(m_model, accessibleName)),
      m_placeholder(new Placeholder(m_grid)), m_detail(new Banner),
      m_limit(new Label(
          tr("Only the latest %1 are listed.").arg(Wording::count(static_cast<std::int64_t>(most))),
          TextSize::Caption, Tone::Muted)),
      m_most(most)
{
    m_grid->setObjectName(name);
    m_detail->setObjectName("logDetail");
    m_limit->hide();
    connect(m_grid, &Grid::picked, this, &LogView::showSelected);
    setLayout(column({{new Card(column({m_placeholder}), Card::flush), 1}, m_detail, m_limit}));
}

void LogView::setEntries(std::vector<Entry> entries)
{
    m_limit->setVisible(entries.size() == m_most);
    m_placeholder->showContent();
    m_model->setEntries(std::move(entries));
    if (m_sought)
        select(*m_sought);
    showSelected();
}

void LogView::select(GridModel::Key key)
{
    m_sought = key;
    if (!m_model->find(key))
        return;
    m_sought.reset();
    m_grid->setSelectedKeys({key});
    m_grid->scrollTo(m_model->indexOf(key));
    showSelected();
}

void LogView::showSelected()
{
    const std::vector<Grid::Key> keys = m_grid->selectedKeys();
    const Entry* entry = keys.empty() ? nullptr : m_model->find(keys.front());
    const QString text = entry ? (entry->detail + '\n' + entry->error).trimmed() : QString();
    if (text.isEmpty())
        return m_detail->hide();
    m_detail->tell(entry->look, entry->title, text);
}

Cell momentCell(std::optional<Instant> time, Instant now)
{
    return time ? Cell{.text = Wording::time(*time, now), .tip = Wording::exactTime(*time)}
                : Cell{Wording::none()};
}

} // namespace freshet::ui
