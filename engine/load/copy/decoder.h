// Makes typed rows of a file's records, and errors of those that do not fit.
#pragma once

#include "engine/load/copy/copy_options.h"
#include "engine/load/copy/piece.h"
#include "engine/load/copy/slots.h"
#include "engine/load/copy/value_reader.h"

namespace freshet::load {

struct Decoding {
    FileFormat format;
    Settings settings;
    std::vector<Slot> slots;
    Instant now;
    bool fillsTable = false; // Each CSV record must then have the right number of fields.
    NameMatch match = NameMatch::None;
    bool truncates = false;
    bool stopsAtError = false;
    std::size_t errorsKept = 1000; // For each piece.
};

// Safe on several threads.
class Decoder {
public:
    explicit Decoder(Decoding decoding);

    void decode(Piece& piece) const;
    [[nodiscard]] const Decoding& decoding() const { return m_decoding; }

private:
    class Run;

    Decoding m_decoding;
    std::vector<ValueReader> m_readers; // For each slot, from what its source gives.
    std::vector<ValueReader> m_textReaders;
};

} // namespace freshet::load
