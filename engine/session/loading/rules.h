// The kinds of object that loading brings, each in the file of its name, and what they share.
#pragma once

#include "engine/session/definitions/kind_rules.h"

namespace freshet::session::loading {

extern const definitions::KindRules accountRules;
extern const definitions::KindRules fileFormatRules;
extern const definitions::KindRules integrationRules;
extern const definitions::KindRules pipeRules;
extern const definitions::KindRules stageRules;

// stage_defaults.cpp
// Takes `prefix`FILE_FORMAT and `prefix`COPY_OPTIONS, for a stage or a table.
[[nodiscard]] definitions::Change
takeStageDefaults(Context& context, definitions::OptionReader& options, const std::string& prefix);
// " file_format = (...) copy_options = (...)", or as much of it as is set.
[[nodiscard]] std::string defaultsText(const catalog::StageDefaults& defaults,
                                       const std::string& prefix);
[[nodiscard]] definitions::Record stageProperty(std::string_view parent, std::string_view name,
                                                std::string_view type, const std::string& value,
                                                std::string_view initial = {});
// The rows of DESCRIBE STAGE that they give.
[[nodiscard]] std::vector<definitions::Record>
describeDefaults(const Context& context, const catalog::StageDefaults& defaults);

// pipe_pause.cpp
// Takes PIPE_EXECUTION_PAUSED, for a pipe or for what holds pipes.
[[nodiscard]] definitions::Change takePipePause(Context& context,
                                                definitions::OptionReader& options);

} // namespace freshet::session::loading
