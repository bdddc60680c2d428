// A versioned table: one DuckDB table of row images, with three hidden columns.
//   $row   an id that stays the same through updates
//   $from  the version that wrote the image
//   $to    the version that retired it; NULL while it is live
#pragma once

#include "engine/base/type.h"

#include <cstdint>
#include <string>
#include <vector>

namespace freshet {

// Names a catalog object, a stage of a refresh or a counter, and is never reused. 0 is the account.
enum class ObjectId : std::int64_t {};

} // namespace freshet

namespace freshet::storage {

using Version = std::int64_t;

struct StoredColumn {
    int id = 0;
    Type type;

    [[nodiscard]] std::string field() const { return "c" + std::to_string(id); }
    bool operator==(const StoredColumn&) const = default;
};

// The ids of the columns by whose values an index finds rows. See storage/index.h.
using IndexKey = std::vector<int>;

struct Table {
    ObjectId id{};
    std::vector<StoredColumn> columns;
    std::vector<IndexKey> indexes;
};

inline constexpr const char* rowIdField = "\"$row\"";
// Where an image lies. It holds only until the DuckDB transaction that read it ends.
inline constexpr const char* positionField = "rowid";

[[nodiscard]] std::string tableSql(ObjectId table);

// Which images a read sees.
struct Images {
    enum class Kind {
        At,      // Visible at `to`.
        Gained,  // Visible at `to` but not at `from`.
        Lost,    // Visible at `from` but not at `to`.
        Kept,    // Visible at both.
        Written, // After `from` and up to `to`, whether or not they lasted.
        Retired, // In that time, whenever they were written.
    };

    Kind kind = Kind::At;
    Version from = 0;
    Version to = 0;

    [[nodiscard]] static Images at(Version version) { return {Kind::At, version, version}; }
    [[nodiscard]] std::string conditionSql(const std::string& alias) const;
};

struct WriteCounts {
    std::int64_t inserted = 0;
    std::int64_t retired = 0;
};

} // namespace freshet::storage
