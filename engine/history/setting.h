// The workspace's settings for history, memory, prices, pipes and notifications.
#pragma once

#include <array>
#include <string_view>

namespace freshet::history {

struct Setting {
    std::string_view name;
    double initial = 0;
    double least = 0;
    double most = 1e6;
};

namespace settings {

inline constexpr Setting retentionDays{"HISTORY_RETENTION_DAYS", 30, 1, 3650};
inline constexpr Setting memoryLimit{"MEMORY_LIMIT_GB", 4, 0.1};
inline constexpr Setting creditPrice{"CREDIT_PRICE", 3};
inline constexpr Setting storagePrice{"STORAGE_PRICE_PER_TB_MONTH", 23};
inline constexpr Setting servicesRate{"CLOUD_SERVICES_CREDITS_PER_HOUR", 4.4};
inline constexpr Setting viewCreditsPerHour{"MATERIALIZED_VIEW_CREDITS_PER_HOUR", 2};
inline constexpr Setting pipeCreditsPerGigabyte{"PIPE_CREDITS_PER_GB", 0.0037};
inline constexpr Setting pipeFormerPrice{"PIPE_FORMER_PRICE", 0, 0, 1};
inline constexpr Setting pipeCreditsPerHour{"PIPE_CREDITS_PER_HOUR", 1.25};
inline constexpr Setting pipeCreditsPerThousandFiles{"PIPE_CREDITS_PER_1000_FILES", 0.06};
inline constexpr Setting pipeQuietSeconds{"PIPE_QUIET_SECONDS", 1, 0, 3600};
inline constexpr Setting pipePollSeconds{"PIPE_POLL_SECONDS", 5, 0.1, 86'400};
inline constexpr Setting sendNotifications{"SEND_NOTIFICATIONS", 0, 0, 1};
inline constexpr std::array all{retentionDays,    memoryLimit,        creditPrice,
                                storagePrice,     servicesRate,       pipeCreditsPerGigabyte,
                                pipeFormerPrice,  pipeCreditsPerHour, pipeCreditsPerThousandFiles,
                                pipeQuietSeconds, pipePollSeconds,    viewCreditsPerHour,
                                sendNotifications};

} // namespace settings
} // namespace freshet::history
