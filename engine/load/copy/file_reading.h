// Reads files one after another, and makes rows of them ahead of their use, on every core.
#pragma once

#include "engine/base/statement_thread.h"
#include "engine/load/copy/piece.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>

namespace freshet::load {

struct FileSet {
    std::shared_ptr<const FileStore> store;
    std::vector<SourceFile> files;
    FileFormat format;
    bool wantsContentKeys = false;
};

// The digest that a piece gives for the same bytes.
[[nodiscard]] std::string digestOf(ByteReader& input);

class FileReading {
public:
    // Runs on several threads at once. It is given about a block of text, which is many small
    // files.
    using Work = std::function<void(std::vector<Piece>&)>;

    // The files must outlive this.
    FileReading(const FileSet& files, Work work, const Cancellation& cancellation);
    ~FileReading();

    // In the order of the files. Raises what is no file's fault, such as a cancel or the network's.
    [[nodiscard]] std::optional<Piece> next();

private:
    class Cursor;
    struct Batch {
        std::vector<Piece> pieces; // Empty at the end.
        std::exception_ptr failure;
    };

    void serve(std::size_t ahead);
    void stop();

    Work m_work;
    const Cancellation& m_cancellation;
    std::mutex m_cursorMutex;
    std::unique_ptr<Cursor> m_cursor;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::map<std::size_t, Batch> m_ready;
    std::size_t m_begun = 0;
    std::size_t m_taken = 0;
    bool m_stopping = false;

    Batch m_current;
    std::size_t m_position = 0;
    std::deque<StatementThread> m_threads; // A transformation is planned on them.
};

} // namespace freshet::load
