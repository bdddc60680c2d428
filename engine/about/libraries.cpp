#include "engine/about/libraries.h"

#include "engine/base/text.h"

#include <QtGlobal>

#include <duckdb.h>
#include <sqlite3.h>

#include <algorithm>

namespace freshet::about {

std::vector<Library> libraries()
{
    std::string_view duckdb = duckdb_library_version();
    duckdb.remove_prefix(duckdb.starts_with('v') ? 1 : 0);
    // These three can be replaced without a new build, so they are asked. The rest come from
    // packaging/cmake/Credits.cmake.
    std::vector<Library> all{{"DuckDB", std::string(duckdb), "MIT"},
                             {"Qt", qVersion(), "LGPL-3.0, GPL-3.0"},
                             {"SQLite", sqlite3_libversion(), "public domain"},
                             FRESHET_CREDITS};
    std::ranges::sort(all, {}, [](const Library& library) { return lower(library.name); });
    return all;
}

} // namespace freshet::about
