#include "ui/widgets/time_range.h"

namespace freshet::ui {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(TimeRange)
};

} // namespace

Switch* timeRangeSwitch(int chosen)
{
    auto* range =
        new Switch(Text::tr("Time range"),
                   {Text::tr("1h"), Text::tr("24h"), Text::tr("7d"), Text::tr("30d")}, chosen);
    range->setObjectName("range");
    return range;
}

} // namespace freshet::ui
