#include "ui/window/go_to.h"

#include "ui/session/workbench.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/parts.h"

#include <QKeyEvent>
#include <QLineEdit>

#include <algorithm>

namespace freshet::ui {
namespace {

using monitor::Object;

class GoTo : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(GoTo)

public:
    GoTo(Workbench& bench, QWidget* window)
        : QFrame(window, Qt::Popup), m_bench(bench), m_search(searchField(tr("Go to table"))),
          m_model(new CellsModel({{.stretch = 2}, {.stretch = 1}, {}}, this)),
          m_grid(new Grid(m_model, tr("Matching tables")))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setFrameShape(QFrame::StyledPanel);
        setBackgroundRole(QPalette::Base);
        m_grid->setHeaderHidden(true);
        m_grid->setFocusPolicy(Qt::NoFocus);
        setLayout(column({m_search, m_grid}, space::s, {space::s, space::s, space::s, space::s}));
        resize(scaled(540), scaled(340));
        move(window->mapToGlobal(QPoint((window->width() - width()) / 2, scaled(72))));

        connect(m_search, &QLineEdit::textChanged, this, &GoTo::list);
        connect(m_search, &QLineEdit::returnPressed, this, &GoTo::accept);
        connect(m_grid, &QAbstractItemView::clicked, this, &GoTo::accept);
        connect(&bench, &QObject::destroyed, this, &QWidget::close);
        list();
        m_search->setFocus();
    }

protected:
    // The search field passes on the keys that it has no use for.
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
            return QFrame::keyPressEvent(event);
        const int row = m_grid->currentIndex().row() + (event->key() == Qt::Key_Up ? -1 : 1);
        if (const QModelIndex next = m_model->index(row, 0); next.isValid())
            m_grid->setCurrentIndex(next);
    }

private:
    void list()
    {
        const QString text = m_search->text();
        std::vector<const Object*> found;
        for (const Object& object : m_bench.snapshot().objects()) {
            if (object.kind > monitor::Kind::Schema && matches(object, text))
                found.push_back(&object);
        }
        std::ranges::sort(found, {}, [&](const Object* object) {
            return std::tuple(!qs(object->name).startsWith(text, Qt::CaseInsensitive),
                              !m_bench.snapshot().isInPipeline(*object), !object->hasRows(),
                              object->builtIn, object->name);
        });
        m_ids.clear();
        std::vector<std::vector<Cell>> rows;
        for (const Object* object : found) {
            m_ids.push_back(object->id);
            rows.push_back({{.text = qs(object->name), .face = Cell::Face::Strong},
                            {qs(object->container()), Tone::Muted},
                            Cell::of(Wording::look(*object, m_bench.now()))});
        }
        m_model->setRows(std::move(rows));
        m_grid->setCurrentIndex(m_model->index(0, 0));
    }

    void accept()
    {
        if (const QModelIndex index = m_grid->currentIndex(); index.isValid())
            m_bench.reveal(m_ids.at(index.row()), Place::Data);
        close();
    }

    Workbench& m_bench;
    QLineEdit* m_search;
    CellsModel* m_model;
    Grid* m_grid;
    std::vector<monitor::ObjectId> m_ids;
};

} // namespace

void showGoTo(Workbench& bench, QWidget* window)
{
    (new GoTo(bench, window))->show();
}

} // namespace freshet::ui
