#include "ui/widgets/states.h"

#include "ui/theme/icons.h"
#include "ui/theme/style.h"
#include "ui/widgets/thin_bar.h"

#include <QApplication>
#include <QClipboard>
#include <QPainter>
#include <QTimer>

namespace freshet::ui {
namespace {

constexpr std::chrono::milliseconds noticeable(200);

// A long message must not push the pane off the screen; Copy gives all of it.
QString abridged(const QString& text)
{
    constexpr int longest = 320;
    const QString start = text.section('\n', 0, 3).left(longest);
    return start.size() < text.size() ? start + "…" : text;
}

} // namespace

class Picture : public QWidget {
public:
    Picture() { setFixedSize(scaled(56), scaled(56)); }

    void setIcon(const char* name)
    {
        if (std::exchange(m_name, name) != name)
            update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color(Tone::Selected));
        painter.drawEllipse(rect());
        const int inset = width() / 4;
        paintIcon(painter, rect().adjusted(inset, inset, -inset, -inset), m_name,
                  color(Tone::Accent));
    }

private:
    const char* m_name = "table";
};

OfferButton::OfferButton(Kind kind) : Button(QString(), kind)
{
    setObjectName("offer");
    connect(this, &QAbstractButton::clicked, this, [this] {
        const auto accept = m_accept; // Accepting may replace the offer.
        accept();
    });
}

void OfferButton::setOffer(Offer offer)
{
    setText(offer.text);
    setHidden(offer.text.isEmpty());
    m_accept = std::move(offer.accept);
}

Banner::Banner(Dismissal dismissal)
    : m_look(Wording::look(monitor::Status::Failed)), m_summary(paragraph()), m_detail(paragraph()),
      m_offer(new OfferButton(Button::Kind::Plain)),
      m_copy(new Button(tr("Copy"), Button::Kind::IconOnly, "copy"))
{
    m_summary->setFont(textFont(TextSize::Body, Weight::Semibold));
    connect(m_copy, &QAbstractButton::clicked, this,
            [this] { QApplication::clipboard()->setText(text()); });
    QBoxLayout* buttons = row({m_offer, m_copy}, space::xs);
    if (dismissal == Dismissal::ByUser) {
        auto* dismiss = new Button(tr("Dismiss"), Button::Kind::IconOnly, "close");
        connect(dismiss, &QAbstractButton::clicked, this, &QWidget::hide);
        buttons->addWidget(dismiss);
    }
    setLayout(row({{column({m_summary, m_detail}, 2), 1}, buttons}, space::s,
                  {space::m + iconExtent() + space::s, space::s, space::s, space::s}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::tell(const Look& look, const QString& summary, const QString& detail, Offer offer)
{
    if (look.word != m_look.word || look.tone != m_look.tone)
        update();
    m_look = look;
    m_fullDetail = detail;
    m_summary->setText(summary);
    m_detail->setText(abridged(detail));
    m_detail->setHidden(detail.isEmpty());
    m_copy->setHidden(detail.isEmpty());
    m_offer->setOffer(std::move(offer));
    setAccessibleName(text());
    show();
}

void Banner::tell(const QString& summary, const Problem& problem, std::function<void()> retry)
{
    tell(Wording::look(monitor::Status::Failed), summary, problem.text(),
         {tr("Retry"), std::move(retry)});
}

void Banner::tellCancelled(std::function<void()> retry)
{
    tell(Wording::look(monitor::RunState::Cancelled), tr("Loading was cancelled."), {},
         {tr("Retry"), std::move(retry)});
}

QString Banner::text() const
{
    return (m_summary->text() + "\n" + m_fullDetail).trimmed();
}

void Banner::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintBox(painter, rect(), tint(m_look.tone, 0.08F), tint(m_look.tone, 0.4F));
    paintIcon(painter, QRect(space::m, (height() - iconExtent()) / 2, iconExtent(), iconExtent()),
              m_look.icon, color(m_look.tone));
}

// In a narrow place the buttons go under the text.
void Banner::resizeEvent(QResizeEvent*)
{
    auto* box = static_cast<QBoxLayout*>(layout());
    const bool narrow = width() < scaled(420);
    box->setDirection(narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    box->itemAt(1)->setAlignment(narrow ? Qt::AlignLeft : Qt::Alignment());
}

Placeholder::Placeholder(QWidget* content)
    : m_picture(new Picture), m_sentence(paragraph()),
      m_detail(paragraph(QPalette::PlaceholderText)), m_progress(new ThinBar),
      m_offer(new OfferButton(Button::Kind::Primary))
{
    m_sentence->setFont(textFont(TextSize::Section));
    m_sentence->setAlignment(Qt::AlignCenter);
    m_detail->setAlignment(Qt::AlignCenter);
    m_progress->hide();
    const auto centred = [](QWidget* widget) { return row({{}, widget, {}}); };
    addWidget(content);
    addWidget(holder(column(
        {{}, centred(m_picture), m_sentence, m_detail, centred(m_progress), centred(m_offer), {}},
        space::m, {space::l, 0, space::l, 0})));
}

void Placeholder::showMessage(const char* iconName, const QString& sentence, Offer offer,
                              const QString& detail)
{
    m_picture->setHidden(iconName == nullptr);
    if (iconName)
        m_picture->setIcon(iconName);
    m_sentence->setText(sentence);
    m_detail->setText(detail);
    m_detail->setHidden(detail.isEmpty());
    m_offer->setOffer(std::move(offer));
    setCurrentIndex(1);
}

void Placeholder::setBusy(bool busy)
{
    m_progress->setVisible(busy);
}

BusyBar::BusyBar(const std::function<void()>& cancel) : m_delay(new QTimer(this))
{
    auto* button = new Button(tr("Cancel"), Button::Kind::Quiet);
    connect(button, &QAbstractButton::clicked, this, cancel);
    setLayout(row({{new ThinBar, 1}, button}));
    m_delay->setSingleShot(true);
    connect(m_delay, &QTimer::timeout, this, &QWidget::show);
    hide();
}

void BusyBar::setBusy(bool busy)
{
    if (!busy) {
        m_delay->stop();
        hide();
    } else if (!m_delay->isActive()) {
        m_delay->start(noticeable);
    }
}

Loader::Loader(Session& session)
    : m_session(session), m_busy(new BusyBar([this] {
          m_job.cancel();
          m_cancelled = true;
          m_busy->setBusy(false);
          m_banner->tellCancelled([this] { load(m_last); });
      })),
      m_banner(new Banner)
{
    setLayout(column({m_banner, m_busy}));
    m_busy->installEventFilter(this);
    m_banner->installEventFilter(this);
    hide();
}

void Loader::load(const Work& work)
{
    m_cancelled = false;
    m_banner->hide();
    keepUp(work);
    m_busy->setBusy(true);
}

void Loader::keepUp(const Work& work)
{
    m_last = work;
    const Work read = [this, work = m_last](client::Connection& connection) -> Finish {
        return [this, finish = work(connection)] {
            m_busy->setBusy(false);
            m_banner->hide();
            finish();
        };
    };
    m_job = m_session.read(read, [this](const Problem& problem) {
        m_busy->setBusy(false);
        m_banner->tell(tr("This could not be loaded."), problem, [this] { load(m_last); });
    });
}

bool Loader::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)
        setHidden(m_busy->isHidden() && m_banner->isHidden());
    return false;
}

} // namespace freshet::ui
