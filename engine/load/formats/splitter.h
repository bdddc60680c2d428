// Finds the records of a text that arrives in pieces.
#pragma once

#include "engine/load/formats/records.h"

namespace freshet::load {

class Splitter {
public:
    virtual ~Splitter() = default;

    // Adds the whole records at the start of the block's text, and returns how much of the text
    // they take. The rest starts the next block. With `last`, nothing is left.
    [[nodiscard]] virtual std::size_t split(RecordBlock& block, bool last) = 0;
    // Where the text that has not been taken starts.
    [[nodiscard]] std::int64_t line() const { return m_line; }

protected:
    std::int64_t m_line = 1;
};

[[nodiscard]] std::unique_ptr<Splitter> csvSplitter(const FileFormat& format);
[[nodiscard]] std::unique_ptr<Splitter> jsonSplitter(const FileFormat& format);

} // namespace freshet::load
