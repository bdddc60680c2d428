// FRESHET_SETTINGS, and the procedure that changes one.
#include "engine/base/text.h"
#include "engine/history/history.h"
#include "engine/history/setting.h"
#include "engine/session/views/cells.h"
#include "engine/session/views/functions.h"
#include "engine/session/views/views.h"
#include "engine/storage/duck.h"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace freshet::session::views {

using history::Setting;
using history::settings::all;
using history::settings::memoryLimit;

void applySettings(Workspace& workspace)
{
    try {
        workspace.store().link()->limitMemory(workspace.history().setting(memoryLimit));
    } catch (const SqlError& error) {
        spdlog::warn("The memory limit keeps its default: {}", error.what());
    }
}

ResultSet workspaceSettings(Context& context, const Arguments&)
{
    return tabulate(std::vector(all.begin(), all.end()), [&](const Setting& setting) {
        return Fields{{"NAME", setting.name},
                      {"VALUE", context.workspace.history().setting(setting)},
                      {"DEFAULT_VALUE", setting.initial}};
    });
}

plan::Constant changeSetting(Context& context, const sql::Name& procedure,
                             const std::vector<plan::Constant>& given)
{
    context.requireOnAccount("MODIFY SETTINGS", procedure.span);
    const Arguments arguments(context, procedure, {"NAME", "VALUE"}, given);
    const auto* setting =
        std::ranges::find(all, upper(arguments.text("NAME").value_or("")), &Setting::name);
    if (setting == all.end()) {
        std::vector<std::string> names;
        names.reserve(all.size());
        for (const Setting& known : all)
            names.emplace_back(known.name);
        throw arguments.error("NAME", "must be one of " + join(names, ", "));
    }
    const std::optional<double> value = arguments.real("VALUE");
    if (!value || !(*value >= setting->least && *value <= setting->most)) {
        throw arguments.error("VALUE",
                              fmt::format("must be from {} to {}", setting->least, setting->most));
    }
    if (setting->name == memoryLimit.name)
        context.store().link()->limitMemory(*value);
    context.workspace.history().set(*setting, *value);
    return {fmt::format("{} is now {}.", setting->name, *value), types::text};
}

} // namespace freshet::session::views
