// How values and states read, in the user's language. Each has its words in this one place.
#pragma once

#include "engine/monitor/snapshot.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QDateTime>

namespace freshet::ui {

// The colours are close in lightness, so a state is always shown with its icon and its word.
struct Look {
    const char* icon;
    QString word;
    Tone tone;
};

[[nodiscard]] inline QString qs(const std::string& text)
{
    return QString::fromStdString(text);
}

// Qt reads a tooltip as HTML; this keeps text as text.
[[nodiscard]] QString plainTip(const QString& text);
[[nodiscard]] QString capitalized(const QString& text);
[[nodiscard]] QDateTime localTime(Instant time);
[[nodiscard]] bool matches(const monitor::Object& object, const QString& filter);

class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    [[nodiscard]] static QString none() { return QStringLiteral("–"); }
    [[nodiscard]] static QString count(std::int64_t number);
    [[nodiscard]] static QString rows(std::int64_t number);
    [[nodiscard]] static QString bytes(std::int64_t bytes);
    [[nodiscard]] static QString change(std::int64_t inserted, std::int64_t deleted); // +12 −3
    // Rounded down, so that only a perfect record reads 100%.
    [[nodiscard]] static QString percent(std::optional<double> ratio);

    // Two units at most: 1m 12s. A lag stops at seconds; time spent working goes below.
    [[nodiscard]] static QString lag(std::optional<Duration> duration);
    [[nodiscard]] static QString took(std::optional<Duration> duration);
    [[nodiscard]] static QString lagOfTarget(const monitor::Freshness& table, Instant now);
    [[nodiscard]] static QString targetLag(const monitor::Freshness& table);

    [[nodiscard]] static QString time(Instant time, Instant now); // With its date unless today.
    [[nodiscard]] static QString exactTime(Instant time);

    [[nodiscard]] static Look look(monitor::Status status);
    [[nodiscard]] static Look look(monitor::RunState state);
    [[nodiscard]] static Look look(monitor::Kind kind);
    [[nodiscard]] static Look look(monitor::Kind kind, monitor::Variety variety);
    // Its status if it has one, otherwise its kind.
    [[nodiscard]] static Look look(const monitor::Object& object, Instant now);
    [[nodiscard]] static QString plural(monitor::Kind kind);
    [[nodiscard]] static QString mode(const monitor::Freshness& table);
    [[nodiscard]] static QString word(std::optional<monitor::Action> action);
    [[nodiscard]] static QString word(monitor::Trigger trigger);
    [[nodiscard]] static QString word(monitor::StageKind kind);
};

} // namespace freshet::ui
