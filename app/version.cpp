#include "app/version.h"

#include "engine/about/libraries.h"

#include <fmt/core.h>

namespace freshet::app {

std::string versionText()
{
    std::string text = "Freshet " FRESHET_VERSION " (GPL-3.0), with:";
    for (const about::Library& library : about::libraries())
        text += fmt::format("\n  {} {} ({})", library.name, library.version, library.license);
    return text;
}

} // namespace freshet::app
