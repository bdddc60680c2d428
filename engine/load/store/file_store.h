// A place that holds files: a local folder or a bucket.
//
// A key is a file's path from the store's root, in UTF-8 with "/" between its parts. Any thread may
// call a store, and each reader or writer belongs to one thread. A failure raises SqlError with a
// message that names the file and the cause, and never a credential: UndefinedObject for a file or
// bucket that is not there, AccessDenied for a refusal, and Storage for the rest.
#pragma once

#include "engine/base/cancellation.h"
#include "engine/base/clock.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace freshet::load {

struct StoredFile {
    std::string key;
    std::int64_t size = 0;
    Instant modified; // On the real clock.
    // Changes whenever the file is written, and costs nothing to learn. See FileStore::checksum.
    std::string etag;

    bool operator==(const StoredFile&) const = default;
};

// A stream of bytes. Decompression and decoding wrap one in another.
class ByteReader {
public:
    virtual ~ByteReader() = default;

    // How many bytes it put in `buffer`, which may be fewer than fit. 0 means the end.
    [[nodiscard]] virtual std::size_t read(std::span<char> buffer) = 0;
};

// Nobody sees the file until commit(), and then whole. Without it, nothing is left behind.
class FileWriter {
public:
    virtual ~FileWriter() = default;

    virtual void write(std::string_view bytes) = 0;
    // Replaces any file of that key.
    virtual void commit() = 0;
};

// A reader or writer keeps a reference to its Cancellation, and may outlive its store.
class FileStore {
public:
    virtual ~FileStore() = default;

    // The files whose keys start with the text `prefix`, in the order of their keys' bytes.
    [[nodiscard]] virtual std::vector<StoredFile> list(std::string_view prefix,
                                                       const Cancellation& cancellation) const = 0;
    [[nodiscard]] virtual std::optional<StoredFile>
    find(std::string_view key, const Cancellation& cancellation) const = 0;
    [[nodiscard]] virtual std::unique_ptr<ByteReader>
    open(std::string_view key, const Cancellation& cancellation) const = 0;
    [[nodiscard]] virtual std::unique_ptr<FileWriter>
    create(std::string_view key, const Cancellation& cancellation) const = 0;
    // A file that is already gone is no failure.
    virtual void remove(std::string_view key, const Cancellation& cancellation) const = 0;

    // The same for the same content: its MD5 in hexadecimal, for which a folder reads the file.
    // A bucket gives its ETag, which is another digest if the file was uploaded in parts.
    [[nodiscard]] virtual std::string checksum(const StoredFile& file,
                                               const Cancellation& cancellation) const = 0;
    // Where the file lies on this machine, if it does. The empty key gives the root.
    [[nodiscard]] virtual std::optional<std::filesystem::path>
    localPath(std::string_view key) const = 0;
    // For messages: file:///data/in/a.csv, or s3://lake/in/a.csv.
    [[nodiscard]] virtual std::string url(std::string_view key) const = 0;
};

[[nodiscard]] std::unique_ptr<ByteReader> readerOf(std::string bytes);
// Reads until `buffer` is full or the input ends.
[[nodiscard]] std::size_t readFully(ByteReader& input, std::span<char> buffer);
[[nodiscard]] std::string readAll(ByteReader& reader);
// Copies the rest of `from` and commits it. Returns the number of bytes.
std::int64_t transfer(ByteReader& from, FileWriter& to);

} // namespace freshet::load
