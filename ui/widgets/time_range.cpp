#include "ui/widgets/time_range.h"

namespace freshet::ui {
namespace {

struct RangeText {
    Q_DECLARE_TR_FUNCTIONS(TimeRange)
};

} // namespace

Switch* timeRangeSwitch(int chosen)
{
    auto* range = new Switch(
        RangeText::tr("Time range"),
        {RangeText::tr("1h"), RangeText::tr("24h"), RangeText::tr("7d"), RangeText::tr("30d")},
        chosen);
    range->setObjectName("range");
    return range;
}

} // namespace freshet::ui
