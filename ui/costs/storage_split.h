// Stored bytes as one bar in three parts: active, Time Travel and Fail-safe.
#pragma once

#include "engine/monitor/storage.h"
#include "ui/widgets/parts.h"

namespace freshet::ui {

class StorageSplit : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StorageSplit)

public:
    StorageSplit();

    [[nodiscard]] static std::array<QString, 3> partNames();
    void setBytes(const std::optional<monitor::StoredBytes>& bytes);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    monitor::StoredBytes m_bytes{};
    std::array<Figure*, 3> m_figures{};
};

// The parts side by side in `track`, which stands for `whole` bytes.
void paintSplit(QPainter& painter, const QRectF& track, const monitor::StoredBytes& bytes,
                std::int64_t whole);
[[nodiscard]] std::int64_t totalOf(const monitor::StoredBytes& bytes);

} // namespace freshet::ui
