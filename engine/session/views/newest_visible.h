// RESULT_LIMIT counts only what the role may see, which the history cannot tell.
#pragma once

#include <cstdint>
#include <vector>

namespace freshet::session::views {

// The first `limit` items that are visible. `find` gives the first so many of all, and is asked for
// more until they suffice.
template <typename Find, typename Visible>
[[nodiscard]] auto newestVisible(std::int64_t limit, const Find& find, const Visible& isVisible)
{
    constexpr std::int64_t growth = 8;
    for (std::int64_t asked = limit;; asked *= growth) {
        auto items = find(asked);
        const bool exhausted = std::ssize(items) < asked;
        std::erase_if(items, [&](const auto& item) { return !isVisible(item); });
        if (std::ssize(items) >= limit)
            items.resize(static_cast<std::size_t>(limit));
        if (exhausted || std::ssize(items) == limit)
            return items;
    }
}

} // namespace freshet::session::views
