// What the catalog knows of the objects that bring files in. Options are kept as SQL, which
// sql/option_text.h reads back.
#pragma once

#include "engine/base/clock.h"
#include "engine/base/settings.h"
#include "engine/storage/table.h"

#include <map>
#include <optional>

namespace freshet::catalog {

// What a COPY falls back on, in a named stage or a table's.
struct StageDefaults {
    std::string fileFormat; // TYPE = CSV and its options, or FORMAT_NAME = a qualified name.
    std::string copyOptions;
};

// With a directory table, the object's columns and rows are that table's.
struct Stage {
    std::string url; // Empty for an internal stage.
    std::string endpoint;
    ObjectId integration{};
    ObjectId credentials{}; // Their key in the vault. The catalog never holds a secret.
    StageDefaults defaults;
    bool directory = false;
    bool autoRefresh = false;
    bool refreshOnCreate = true;
    std::optional<Instant> refreshedOn;
};

struct FileFormat {
    std::string options;
};

struct Webhook {
    std::string url;
    ObjectId secret{};
    std::string bodyTemplate;
    std::vector<std::pair<std::string, std::string>> headers;
};

struct Integration {
    std::string category; // STORAGE or NOTIFICATION.
    std::string type;     // EXTERNAL_STAGE, QUEUE, WEBHOOK or EMAIL.
    bool enabled = true;
    std::vector<std::string> allowedLocations;
    std::vector<std::string> blockedLocations;
    Webhook webhook;
    // Which incidents of dynamic tables it is told of.
    bool onRefreshFailure = false;
    bool onLag = false;
    std::string options; // The others.
};

// Its rows are the files that it has met; see load/pipes/ledger.h.
struct Pipe {
    std::string copy; // Its names resolve in the pipe's schema.
    Settings settings;
    bool autoIngest = false;
    std::string errorIntegration;
    std::string snsTopic;
    std::string integration;
    // As they were at its creation. A pipe stops when either changes.
    ObjectId stage{};
    std::string stageUrl;
    std::string runsAs; // The owner that last started it. Another must force it to resume.
};

// PIPE_EXECUTION_PAUSED, on a pipe or on something that holds pipes.
struct PipePause {
    bool paused = false;
    Instant since;
};

// Its virtual columns have Column::expression.
struct ExternalTable {
    ObjectId stage{};
    std::string path; // Within the stage.
    std::string pattern;
    std::string fileFormat; // As in StageDefaults. Empty for the stage's.
    std::vector<int> partitionColumns;
    bool userPartitions = false; // PARTITION_TYPE = USER_SPECIFIED
    bool autoRefresh = true;
    std::optional<Instant> refreshedOn;
};

} // namespace freshet::catalog
