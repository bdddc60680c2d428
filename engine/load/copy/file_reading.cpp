#include "engine/load/copy/file_reading.h"

#include "engine/load/formats/encoding.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <thread>

namespace freshet::load {

class ContentDigest {
public:
    ContentDigest() : m_state(XXH3_createState(), XXH3_freeState)
    {
        if (XXH3_64bits_reset(m_state.get()) != XXH_OK)
            throw std::bad_alloc();
    }

    void add(std::span<const char> bytes)
    {
        XXH3_64bits_update(m_state.get(), bytes.data(), bytes.size());
        m_size += std::ssize(bytes);
    }
    [[nodiscard]] std::string text() const
    {
        return fmt::format("{:016x}", XXH3_64bits_digest(m_state.get()));
    }
    [[nodiscard]] std::int64_t size() const { return m_size; }

private:
    std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> m_state;
    std::int64_t m_size = 0;
};

namespace {

// Enough to keep every core busy while the rows before are written.
constexpr std::size_t batchesAhead = 48;
// Further threads join in only while the first falls behind. Until then they would slow the writer.
constexpr std::size_t batchesBehind = 12;
constexpr std::size_t piecesInBatch = 512;
constexpr std::size_t mostThreads = 8;

class DigestingReader : public ByteReader {
public:
    DigestingReader(std::unique_ptr<ByteReader> input, ContentDigest& digest)
        : m_input(std::move(input)), m_digest(digest)
    {
    }

    std::size_t read(std::span<char> buffer) override
    {
        const std::size_t count = m_input->read(buffer);
        m_digest.add(buffer.first(count));
        return count;
    }

private:
    std::unique_ptr<ByteReader> m_input;
    ContentDigest& m_digest;
};

bool isFaultOfFile(ErrorCode code)
{
    using enum ErrorCode;
    return code != Cancelled && code != Timeout && code != Storage && code != Internal;
}

} // namespace

std::string digestOf(ByteReader& input)
{
    ContentDigest digest;
    std::string buffer(65'536, '\0');
    while (const std::size_t count = input.read(buffer))
        digest.add({buffer.data(), count});
    return digest.text();
}

class FileReading::Cursor {
public:
    Cursor(const FileSet& files, const Cancellation& cancellation)
        : m_set(files), m_cancellation(cancellation)
    {
    }

    std::vector<Piece> batch()
    {
        std::vector<Piece> pieces;
        for (std::size_t size = 0; size < RecordReader::blockSize / 2 &&
                                   pieces.size() < piecesInBatch && m_index < m_set.files.size();) {
            m_cancellation.check();
            pieces.push_back(piece());
            size += pieces.back().block ? pieces.back().block->text.size() : 0;
        }
        return pieces;
    }

private:
    Piece piece()
    {
        Piece piece{m_index, &m_set.files[m_index]};
        try {
            if (!m_reader)
                open(piece.file->stored);
            piece.block = m_reader->next();
        } catch (const SqlError& error) {
            if (!isFaultOfFile(error.code))
                throw;
            piece.failure = {error.code == ErrorCode::UndefinedObject ? ErrorCode::FileMissing
                                                                      : error.code,
                             withBytesShown(error.message), error.hint};
        }
        if (piece.block) {
            piece.contentKey = m_contentKey;
            m_textBytes = piece.block->firstByte + std::ssize(piece.block->text);
            return piece;
        }
        piece.storedBytes = piece.failure ? piece.file->stored.size : m_digest.size();
        piece.textBytes = m_textBytes;
        piece.digest = m_digest.text();
        m_reader.reset();
        ++m_index;
        return piece;
    }

    void open(const StoredFile& file)
    {
        m_digest = ContentDigest();
        m_textBytes = 0;
        if (m_set.wantsContentKeys)
            m_contentKey = m_set.store->checksum(file, m_cancellation);
        m_reader = openRecords(std::make_unique<DigestingReader>(
                                   m_set.store->open(file.key, m_cancellation), m_digest),
                               m_set.format);
    }

    const FileSet& m_set;
    const Cancellation& m_cancellation;
    std::size_t m_index = 0;
    ContentDigest m_digest;
    std::unique_ptr<RecordReader> m_reader;
    std::string m_contentKey;
    std::int64_t m_textBytes = 0;
};

FileReading::FileReading(const FileSet& files, Work work, const Cancellation& cancellation)
    : m_work(std::move(work)), m_cancellation(cancellation),
      m_cursor(std::make_unique<Cursor>(files, cancellation))
{
    try {
        const auto cores =
            std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, mostThreads);
        while (m_threads.size() < cores)
            m_threads.emplace_back(
                [this, first = m_threads.empty()] { serve(first ? batchesAhead : batchesBehind); });
    } catch (...) {
        stop();
        throw;
    }
}

FileReading::~FileReading()
{
    stop();
}

void FileReading::stop()
{
    {
        const std::lock_guard lock(m_mutex);
        m_stopping = true;
    }
    m_changed.notify_all();
    m_threads.clear();
}

// Cutting a file is serial, so one thread does it at a time while the others work on their batches.
void FileReading::serve(std::size_t ahead)
{
    for (;;) {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [&] { return m_stopping || m_begun < m_taken + ahead; });
        lock.unlock();
        std::unique_lock cursor(m_cursorMutex);
        lock.lock();
        if (m_stopping || !m_cursor)
            return;
        const std::size_t number = m_begun++;
        lock.unlock();

        Batch batch;
        try {
            batch.pieces = m_cursor->batch();
            if (batch.pieces.empty())
                m_cursor.reset();
            cursor.unlock();
            m_work(batch.pieces);
        } catch (...) {
            batch.failure = std::current_exception();
            if (cursor.owns_lock())
                m_cursor.reset();
        }
        lock.lock();
        m_ready[number] = std::move(batch);
        m_changed.notify_all();
    }
}

std::optional<Piece> FileReading::next()
{
    if (m_position == m_current.pieces.size()) {
        m_cancellation.check();
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [&] { return m_ready.contains(m_taken); });
        Batch& ready = m_ready.at(m_taken);
        if (ready.failure)
            std::rethrow_exception(ready.failure);
        if (ready.pieces.empty())
            return {};
        m_current = std::move(ready);
        m_position = 0;
        m_ready.erase(m_taken++);
        m_changed.notify_all();
    }
    return std::move(m_current.pieces[m_position++]);
}

} // namespace freshet::load
