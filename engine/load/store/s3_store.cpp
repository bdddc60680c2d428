#include "engine/load/store/s3_store.h"

#include "engine/load/store/s3_client.h"

#include <QDateTime>
#include <QXmlStreamReader>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

namespace freshet::load {
namespace {

using Client = std::shared_ptr<S3Client>;

std::string urlOf(const S3Client& client, std::string_view key)
{
    return fmt::format("s3://{}/{}{}", client.location.bucket, client.location.root, key);
}

S3Request about(const S3Client& client, std::string_view key, const char* method, const char* verb)
{
    S3Request request;
    request.method = method;
    request.key = client.location.root + std::string(key);
    request.purpose = fmt::format("{} {}", verb, urlOf(client, key));
    if (request.key->empty()) // That would be a request about the bucket.
        throw SqlError(ErrorCode::InvalidValue, "cannot " + request.purpose + ": it is no file");
    return request;
}

SqlError strangeAnswer(const S3Request& request)
{
    return {ErrorCode::Storage,
            "cannot " + request.purpose + ": the answer is not that of an S3 server",
            {},
            "Check the endpoint and its port."};
}

std::string unquoted(std::string etag)
{
    std::erase(etag, '"');
    return etag;
}

// To the second, which is all that a header gives, so that list() and find() agree.
Instant instantOf(const QDateTime& time)
{
    return Instant(std::chrono::seconds(time.isValid() ? time.toSecsSinceEpoch() : 0));
}

// Asks for a range at a time. A broken connection then costs one range, and the ETag keeps two
// versions of the file from being joined.
class S3Reader final : public ByteReader {
public:
    S3Reader(Client client, std::string_view key, const Cancellation& cancellation)
        : m_client(std::move(client)), m_request(about(*m_client, key, "GET", "read")),
          m_cancellation(cancellation)
    {
        fetch();
    }

    std::size_t read(std::span<char> buffer) override
    {
        m_cancellation.check();
        if (m_taken == m_range.size() && m_fetched < m_size)
            fetch();
        const std::size_t count = m_range.copy(buffer.data(), buffer.size(), m_taken);
        m_taken += count;
        return count;
    }

private:
    void fetch()
    {
        const bool first = m_fetched == 0;
        m_request.headers = {fmt::format("Range: bytes={}-{}", m_fetched,
                                         m_fetched + m_client->limits.partBytes - 1)};
        if (!m_etag.empty())
            m_request.headers.push_back("If-Match: " + m_etag);
        m_request.expected.assign(first ? 1 : 0, 416); // An empty file has no first byte.
        S3Response response = m_client->send(m_request, m_cancellation);
        if (response.status == 416)
            return;
        const QByteArray range = QByteArray::fromStdString(response.headers["content-range"]);
        if (response.status == 206) {
            bool sized = false;
            m_size = range.mid(range.indexOf('/') + 1).toULongLong(&sized);
            if (!sized || response.body.empty() ||
                !range.startsWith(fmt::format("bytes {}-", m_fetched).c_str()))
                throw strangeAnswer(m_request);
        } else if (!first) {
            throw strangeAnswer(m_request);
        }
        if (!first && response.headers["etag"] != m_etag) {
            throw SqlError(ErrorCode::Storage,
                           "cannot " + m_request.purpose + ": it changed while it was being read");
        }
        m_etag = response.headers["etag"];
        m_range = std::move(response.body);
        m_fetched += m_range.size();
        m_taken = 0;
    }

    Client m_client;
    S3Request m_request;
    const Cancellation& m_cancellation;
    std::string m_etag;
    std::string m_range;
    std::size_t m_taken = 0;
    std::uint64_t m_fetched = 0;
    std::uint64_t m_size = 0;
};

class S3Writer final : public FileWriter {
public:
    S3Writer(Client client, std::string_view key, const Cancellation& cancellation)
        : m_client(std::move(client)), m_request(about(*m_client, key, "PUT", "write")),
          m_cancellation(cancellation)
    {
    }
    S3Writer(const S3Writer&) = delete;

    // Parts that are never joined are billed until somebody discards them.
    ~S3Writer() override
    {
        if (m_upload.empty())
            return;
        try {
            Cancellation brief;
            brief.setTimeout(std::chrono::seconds(5));
            m_request.method = "DELETE";
            m_request.query = {{"uploadId", m_upload}};
            m_request.repeats = false;
            m_client->send(m_request, brief);
        } catch (const std::exception& error) {
            spdlog::warn("the parts of an unfinished upload remain: {}", error.what());
        }
    }

    void write(std::string_view bytes) override
    {
        m_cancellation.check();
        while (!bytes.empty()) {
            if (m_pending.size() == m_client->limits.partBytes)
                sendPart();
            const std::string_view taken =
                bytes.substr(0, m_client->limits.partBytes - m_pending.size());
            m_pending += taken;
            bytes.remove_prefix(taken.size());
        }
    }

    void commit() override
    {
        if (m_upload.empty()) {
            send("PUT", {}, m_pending);
            return;
        }
        sendPart();
        send("POST", {{"uploadId", m_upload}},
             "<CompleteMultipartUpload>" + m_parts + "</CompleteMultipartUpload>");
        m_upload.clear();
    }

private:
    S3Response send(const char* method, std::map<std::string, std::string> query,
                    std::string_view body)
    {
        S3Request request = m_request;
        request.method = method;
        request.query = std::move(query);
        request.body = body;
        return m_client->send(request, m_cancellation);
    }

    void sendPart()
    {
        if (m_upload.empty())
            m_upload = xmlField(send("POST", {{"uploads", ""}}, {}).body, "UploadId");
        if (m_upload.empty())
            throw strangeAnswer(m_request);
        const std::string number = std::to_string(++m_partCount);
        S3Response response =
            send("PUT", {{"partNumber", number}, {"uploadId", m_upload}}, m_pending);
        m_parts += fmt::format("<Part><PartNumber>{}</PartNumber><ETag>{}</ETag></Part>", number,
                               response.headers["etag"]);
        m_pending.clear();
    }

    Client m_client;
    S3Request m_request;
    const Cancellation& m_cancellation;
    std::string m_pending;
    std::string m_upload;
    std::string m_parts;
    int m_partCount = 0;
};

StoredFile readEntry(QXmlStreamReader& xml)
{
    StoredFile file;
    while (xml.readNextStartElement()) {
        const QString name = xml.name().toString();
        const QString text = xml.readElementText(QXmlStreamReader::SkipChildElements);
        if (name == "Key")
            file.key = text.toStdString();
        else if (name == "Size")
            file.size = text.toLongLong();
        else if (name == "LastModified")
            file.modified = instantOf(QDateTime::fromString(text, Qt::ISODateWithMs));
        else if (name == "ETag")
            file.etag = unquoted(text.toStdString());
    }
    return file;
}

struct Page {
    std::vector<StoredFile> files;
    std::string next; // Empty on the last page.
};

std::optional<Page> readPage(const std::string& document)
{
    QXmlStreamReader xml(QByteArray::fromStdString(document));
    if (!xml.readNextStartElement() || xml.name() != u"ListBucketResult")
        return std::nullopt;
    Page page;
    std::map<QString, QString> fields;
    while (xml.readNextStartElement()) {
        if (const QString name = xml.name().toString(); name == "Contents")
            page.files.push_back(readEntry(xml));
        else
            fields[name] = xml.readElementText(QXmlStreamReader::SkipChildElements);
    }
    const bool truncated = fields["IsTruncated"] == "true";
    page.next = truncated ? fields["NextContinuationToken"].toStdString() : "";
    if (xml.hasError() || (truncated && page.next.empty()))
        return std::nullopt;
    if (fields["EncodingType"] == "url") {
        for (StoredFile& file : page.files) {
            file.key = QByteArray::fromPercentEncoding(
                           QByteArray::fromStdString(file.key).replace('+', ' '))
                           .toStdString();
        }
    }
    return page;
}

class S3Store final : public FileStore {
public:
    explicit S3Store(Client client) : m_client(std::move(client)) {}

    std::vector<StoredFile> list(std::string_view prefix,
                                 const Cancellation& cancellation) const override
    {
        const std::string& root = m_client->location.root;
        const std::string wanted = root + std::string(prefix);
        S3Request request;
        request.purpose = "list " + url(prefix);
        request.query = {{"encoding-type", "url"}, // XML cannot hold every key as it is.
                         {"list-type", "2"},
                         {"max-keys", std::to_string(m_client->limits.keysPerPage)},
                         {"prefix", wanted}};
        std::vector<StoredFile> files;
        for (;;) {
            std::optional<Page> page = readPage(m_client->send(request, cancellation).body);
            if (!page)
                throw strangeAnswer(request);
            for (StoredFile& file : page->files) {
                const bool marksFolder = file.key.ends_with('/') && file.size == 0;
                if (marksFolder || !file.key.starts_with(wanted))
                    continue;
                file.key.erase(0, root.size());
                files.push_back(std::move(file));
            }
            if (page->next.empty())
                break;
            if (std::exchange(request.query["continuation-token"], page->next) == page->next)
                throw strangeAnswer(request);
        }
        std::ranges::sort(files, {}, &StoredFile::key);
        return files;
    }

    std::optional<StoredFile> find(std::string_view key,
                                   const Cancellation& cancellation) const override
    {
        if (key.empty() && m_client->location.root.empty())
            return std::nullopt;
        S3Request request = about(*m_client, key, "HEAD", "find");
        request.expected = {404};
        S3Response response = m_client->send(request, cancellation);
        const auto header = [&](const char* name) {
            return QString::fromStdString(response.headers[name]);
        };
        const std::int64_t size = header("content-length").toLongLong();
        if (response.status == 404 || (request.key->ends_with('/') && size == 0))
            return std::nullopt;
        return StoredFile{std::string(key), size,
                          instantOf(QDateTime::fromString(
                              header("last-modified").replace("GMT", "+0000"), Qt::RFC2822Date)),
                          unquoted(response.headers["etag"])};
    }

    std::unique_ptr<ByteReader> open(std::string_view key,
                                     const Cancellation& cancellation) const override
    {
        return std::make_unique<S3Reader>(m_client, key, cancellation);
    }

    std::unique_ptr<FileWriter> create(std::string_view key,
                                       const Cancellation& cancellation) const override
    {
        return std::make_unique<S3Writer>(m_client, key, cancellation);
    }

    void remove(std::string_view key, const Cancellation& cancellation) const override
    {
        S3Request request = about(*m_client, key, "DELETE", "remove");
        request.expected = {404};
        m_client->send(request, cancellation);
    }

    std::string checksum(const StoredFile& file, const Cancellation&) const override
    {
        return file.etag;
    }

    std::optional<std::filesystem::path> localPath(std::string_view) const override
    {
        return std::nullopt;
    }

    std::string url(std::string_view key) const override { return urlOf(*m_client, key); }

private:
    Client m_client;
};

} // namespace

std::shared_ptr<FileStore> s3Store(S3Location location, const S3Limits& limits)
{
    return std::make_shared<S3Store>(std::make_shared<S3Client>(std::move(location), limits));
}

} // namespace freshet::load
