#include "ui/widgets/time_zone.h"

namespace freshet::ui {
namespace {

QTimeZone systemZone()
{
    const QTimeZone zone = QTimeZone::systemTimeZone();
    return zone.isValid() ? zone : QTimeZone::utc();
}

QTimeZone& chosenZone()
{
    static QTimeZone zone = systemZone();
    return zone;
}

} // namespace

const QTimeZone& displayTimeZone()
{
    return chosenZone();
}

void setDisplayTimeZone(const QTimeZone& zone)
{
    chosenZone() = zone.isValid() ? zone : systemZone();
}

} // namespace freshet::ui
