// Several charts: all at once where there is room, and otherwise the one chosen by a switch.
#pragma once

#include <QWidget>

namespace freshet::ui {

class Switch;

class ChartDeck : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString name;
        QWidget* chart;
        int stretch = 1;
    };

    // `room` is the length along `orientation` from which all are shown.
    ChartDeck(Qt::Orientation orientation, int room, std::vector<Entry> entries);

    [[nodiscard]] Switch* chooser() const { return m_chooser; } // To be put in a layout.
    void choose(int index);

signals:
    void rearranged();

protected:
    void resizeEvent(QResizeEvent*) override { arrange(); }

private:
    void arrange();

    Qt::Orientation m_orientation;
    int m_room;
    std::vector<Entry> m_entries;
    Switch* m_chooser;
};

} // namespace freshet::ui
