// A zip file, which is what a workbook is.
#pragma once

#include "engine/load/store/file_store.h"

struct zip;

namespace freshet::load::importing {

// For one thread. Names match in any case, and a damaged file raises BadData.
class Archive {
public:
    Archive(const std::filesystem::path& file, const Cancellation& cancellation);

    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] bool has(const std::string& name) const;
    // The reader must not outlive the archive.
    [[nodiscard]] std::unique_ptr<ByteReader> open(const std::string& name) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
    const Cancellation& m_cancellation;
};

} // namespace freshet::load::importing
