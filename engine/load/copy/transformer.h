// Runs the select list of a COPY over pieces of files, and finds the rows on which it fails.
#pragma once

#include "engine/catalog/store.h"
#include "engine/load/copy/decoder.h"

namespace freshet::load {

// Safe on several threads.
class Transformer {
public:
    // `target` has a slot for each of the transformation's values.
    Transformer(catalog::Store& store, plan::Transformation transformation, Decoding target,
                const Cancellation& cancellation);

    // Puts the target's rows in the place of the files' own, with one query for all the pieces.
    void transform(std::vector<Piece>& pieces) const;

private:
    class Run;

    catalog::Store& m_store;
    plan::Transformation m_transformation;
    Decoding m_target;
    std::vector<ValueReader> m_readers;
    const Cancellation& m_cancellation;
};

} // namespace freshet::load
