#include "engine/load/store/folder_store.h"

#include "engine/base/error.h"
#include "engine/load/formats/encoding.h"
#include "engine/load/store/reach.h"

#include <QCryptographicHash>
#include <QFile>
#include <QSaveFile>
#include <QUuid>
#include <fmt/format.h>

#include <algorithm>

namespace freshet::load {
namespace {

namespace fs = std::filesystem;

// Starts the name of a file that a writer has not committed.
constexpr std::string_view unfinished = ".freshet-part-";
// Stands in a key for the bytes of a name that are not UTF-8.
constexpr std::string_view replacementCharacter = "\xEF\xBF\xBD";

QString qtPath(const fs::path& path)
{
    return QFile::decodeName(QByteArray::fromStdString(pathText(path)));
}

SqlError failure(std::string_view verb, const fs::path& path, const std::string& cause,
                 ErrorCode code = ErrorCode::Storage)
{
    return {code, fmt::format("cannot {} {}: {}", verb, pathText(path), cause)};
}

SqlError failure(std::string_view verb, const fs::path& path, std::error_code cause)
{
    return failure(verb, path, cause.message(),
                   cause == std::errc::permission_denied ? ErrorCode::AccessDenied
                                                         : ErrorCode::Storage);
}

bool isAbsence(std::error_code error)
{
    return error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory;
}

class LocalReader final : public ByteReader {
public:
    LocalReader(const fs::path& path, const Cancellation& cancellation)
        : m_path(path), m_file(qtPath(path)), m_cancellation(cancellation)
    {
        std::error_code error;
        const fs::file_status status = fs::status(path, error);
        if (isAbsence(error) && pathText(path).find(replacementCharacter) != std::string::npos)
            throw failure("read", path, "its name is not UTF-8", ErrorCode::UndefinedObject);
        if (isAbsence(error))
            throw failure("read", path, "there is no such file", ErrorCode::UndefinedObject);
        if (error)
            throw failure("read", path, error);
        if (!fs::is_regular_file(status)) // Opening a named pipe would wait for ever.
            throw failure("read", path,
                          fs::is_directory(status) ? "it is a folder" : "it is not a plain file");
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            throw failure("read", path, m_file.errorString().toStdString());
    }

    std::size_t read(std::span<char> buffer) override
    {
        m_cancellation.check();
        const qint64 count = m_file.read(buffer.data(), std::ssize(buffer));
        if (count < 0)
            throw failure("read", m_path, m_file.errorString().toStdString());
        return static_cast<std::size_t>(count);
    }

private:
    fs::path m_path;
    QFile m_file;
    const Cancellation& m_cancellation;
};

// QSaveFile flushes to the disk, but its temporary name would be listed. So it saves under a
// hidden name, which then becomes the real one.
class LocalWriter final : public FileWriter {
public:
    LocalWriter(const fs::path& path, const Cancellation& cancellation)
        : m_path(path),
          m_hidden(path.parent_path() / (std::string(unfinished) +
                                         QUuid::createUuid().toString(QUuid::Id128).toStdString())),
          m_file(qtPath(m_hidden)), m_cancellation(cancellation)
    {
        std::error_code error;
        fs::create_directories(path.parent_path(), error);
        if (error)
            throw failure("write", path, error);
        require(m_file.open(QIODevice::WriteOnly));
    }

    void write(std::string_view bytes) override
    {
        m_cancellation.check();
        require(m_file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes));
    }

    void commit() override
    {
        m_cancellation.check();
        require(m_file.commit());
        std::error_code error;
        fs::rename(m_hidden, m_path, error);
        if (error) {
            QFile::remove(qtPath(m_hidden));
            throw failure("write", m_path, error);
        }
    }

private:
    void require(bool succeeded) const
    {
        if (!succeeded)
            throw failure("write", m_path, m_file.errorString().toStdString());
    }

    fs::path m_path;
    fs::path m_hidden;
    QSaveFile m_file;
    const Cancellation& m_cancellation;
};

// Nothing if the file has gone meanwhile. What cannot be measured is given a size of 0, so that
// whoever reads it reports why.
std::optional<StoredFile> measure(const fs::path& path, std::string key)
{
    std::error_code error;
    const fs::file_time_type written = fs::last_write_time(path, error);
    if (isAbsence(error))
        return std::nullopt;
    StoredFile file;
    file.key = std::move(key);
    if (error)
        return file;
    const std::uintmax_t size = fs::file_size(path, error);
    file.size = error ? 0 : static_cast<std::int64_t>(size);
    // The two clocks' epochs are whole seconds apart, and clock_cast is not everywhere yet.
    static const auto epochs = std::chrono::round<std::chrono::seconds>(
        std::chrono::floor<Duration>(std::chrono::system_clock::now().time_since_epoch()) -
        std::chrono::floor<Duration>(fs::file_time_type::clock::now().time_since_epoch()));
    file.modified = Instant(std::chrono::floor<Duration>(written.time_since_epoch()) + epochs);
    file.etag = fmt::format("{:x}-{:x}", file.modified.time_since_epoch().count(), file.size);
    return file;
}

class FolderStore final : public FileStore {
public:
    FolderStore(const fs::path& root, bool own) : m_root(fs::absolute(root).lexically_normal())
    {
        if (!own)
            m_refusal = Reach::refusal(m_root);
        if (!m_root.has_filename() && m_root.has_relative_path())
            m_root = m_root.parent_path();
    }

    std::vector<StoredFile> list(std::string_view prefix,
                                 const Cancellation& cancellation) const override
    {
        const std::string folder(prefix.substr(0, prefix.rfind('/') + 1));
        std::vector<StoredFile> files;
        collect(resolve(folder), folder, prefix, cancellation, files);
        std::ranges::sort(files, {}, &StoredFile::key);
        return files;
    }

    std::optional<StoredFile> find(std::string_view key, const Cancellation&) const override
    {
        const fs::path path = resolve(key);
        std::error_code ignored;
        return fs::is_directory(path, ignored) ? std::nullopt : measure(path, std::string(key));
    }

    std::unique_ptr<ByteReader> open(std::string_view key,
                                     const Cancellation& cancellation) const override
    {
        return std::make_unique<LocalReader>(resolve(key), cancellation);
    }

    std::unique_ptr<FileWriter> create(std::string_view key,
                                       const Cancellation& cancellation) const override
    {
        const fs::path path = resolve(key);
        if (key.empty() || !path.has_filename() || path.filename() == ".")
            throw failure("write", path, "that is the name of a folder", ErrorCode::InvalidValue);
        return std::make_unique<LocalWriter>(path, cancellation);
    }

    void remove(std::string_view key, const Cancellation& cancellation) const override
    {
        cancellation.check();
        // Only the folder is resolved, so that a link is removed wherever it leads.
        const std::size_t name = key.rfind('/') + 1;
        const fs::path path = resolve(key.substr(0, name)) / checked(key.substr(name));
        std::error_code error;
        if (!fs::is_directory(fs::symlink_status(path, error)))
            fs::remove(path, error);
        if (error && !isAbsence(error))
            throw failure("remove", path, error);
    }

    std::string checksum(const StoredFile& file, const Cancellation& cancellation) const override
    {
        const auto reader = open(file.key, cancellation);
        QCryptographicHash hash(QCryptographicHash::Md5);
        std::string buffer(std::clamp<std::int64_t>(file.size, 4096, 1 << 20), '\0');
        while (const std::size_t count = reader->read(buffer))
            hash.addData(QByteArray::fromRawData(buffer.data(), static_cast<qsizetype>(count)));
        return hash.result().toHex().toStdString();
    }

    std::optional<fs::path> localPath(std::string_view key) const override
    {
        return key.empty() ? m_root : resolve(key);
    }

    std::string url(std::string_view key) const override
    {
        return "file://" + pathText(m_root / "") + std::string(key);
    }

private:
    [[nodiscard]] SqlError escape(std::string_view key) const
    {
        return {ErrorCode::AccessDenied,
                fmt::format("the path '{}' leads outside the folder {}", key, pathText(m_root))};
    }

    [[nodiscard]] fs::path checked(std::string_view key) const
    {
        fs::path path = pathFromText(key);
        if (path.has_root_path() || key.find('\0') != std::string_view::npos ||
            std::find(path.begin(), path.end(), fs::path("..")) != path.end())
            throw escape(key);
        return path;
    }

    [[nodiscard]] bool holds(const fs::path& link) const
    {
        std::error_code error;
        const fs::path root = fs::canonical(m_root, error);
        const fs::path target = error ? fs::path() : fs::canonical(link, error);
        return !error &&
               std::mismatch(root.begin(), root.end(), target.begin(), target.end()).first ==
                   root.end();
    }

    [[nodiscard]] fs::path resolve(std::string_view key) const
    {
        if (m_refusal)
            throw SqlError(*m_refusal);
        fs::path path = m_root;
        for (const fs::path& part : checked(key)) {
            path /= part;
            std::error_code ignored;
            if (fs::is_symlink(path, ignored) && !holds(path))
                throw escape(key);
        }
        return path;
    }

    void collect(const fs::path& folder, const std::string& folderKey, std::string_view prefix,
                 const Cancellation& cancellation, std::vector<StoredFile>& files) const
    {
        std::error_code error;
        for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
             entry.increment(error)) {
            cancellation.check();
            const std::string name = pathText(entry->path().filename());
            std::string key = folderKey + name;
            if (!key.starts_with(prefix) || name.starts_with(unfinished))
                continue;
            std::error_code ignored;
            const bool link = entry->is_symlink(ignored);
            if (!isUtf8(name) || (link && !holds(entry->path()))) {
                files.emplace_back().key = withValidUtf8(key);
            } else if (!entry->is_directory(ignored)) {
                if (auto file = measure(entry->path(), std::move(key)))
                    files.push_back(std::move(*file));
            } else if (!link) { // A linked folder's files are listed under their own names.
                collect(entry->path(), key + '/', prefix, cancellation, files);
            }
        }
        if (error && !isAbsence(error))
            throw failure("list", folder, error);
    }

    fs::path m_root;
    std::optional<SqlError> m_refusal;
};

} // namespace

std::shared_ptr<FileStore> folderStore(const fs::path& root)
{
    return std::make_shared<FolderStore>(root, false);
}

std::shared_ptr<FileStore> ownFolderStore(const fs::path& root)
{
    return std::make_shared<FolderStore>(root, true);
}

void removeUnfinishedFiles(const fs::path& root)
{
    std::error_code error;
    for (fs::recursive_directory_iterator each(root, error), end; !error && each != end;
         each.increment(error)) {
        std::error_code ignored; // It takes room, and does no other harm.
        if (pathText(each->path().filename()).starts_with(unfinished))
            fs::remove(each->path(), ignored);
    }
}

std::unique_ptr<ByteReader> openLocalFile(const fs::path& path, const Cancellation& cancellation)
{
    Reach::require(path);
    return std::make_unique<LocalReader>(path, cancellation);
}

fs::path pathFromText(std::string_view text)
{
    return {std::u8string(text.begin(), text.end())};
}

std::string pathText(const fs::path& path)
{
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace freshet::load
