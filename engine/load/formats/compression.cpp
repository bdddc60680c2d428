#include "engine/load/formats/compression.h"

#include <fmt/core.h>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <array>

namespace freshet::load {
namespace {

constexpr std::size_t bufferSize = 65'536;

// One direction of one algorithm. A step takes from the front of `input`, and shortens `output` to
// the room that is left. It answers whether a stream has just ended; another may follow.
class Codec {
public:
    Codec() = default;
    Codec(const Codec&) = delete;
    virtual ~Codec() = default;
    virtual bool step(std::string_view& input, std::span<char>& output, bool last) = 0;
};

SqlError corrupt(Compression compression, std::string_view cause)
{
    return {ErrorCode::BadData,
            fmt::format("Invalid data encountered during {} decompression: {}",
                        compressionName(compression), cause),
            {},
            "Check that the file is whole, and that COMPRESSION is right for it."};
}

class Zlib : public Codec {
public:
    Zlib(Compression compression, bool packs) : m_compression(compression), m_packs(packs)
    {
        const int window = compression == Compression::Gzip      ? MAX_WBITS + 16
                           : compression == Compression::Deflate ? MAX_WBITS
                                                                 : -MAX_WBITS;
        if ((packs ? deflateInit2(&m_stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window, 8,
                                  Z_DEFAULT_STRATEGY)
                   : inflateInit2(&m_stream, window)) != Z_OK)
            throw std::bad_alloc();
    }
    ~Zlib() override { m_packs ? deflateEnd(&m_stream) : inflateEnd(&m_stream); }

    bool step(std::string_view& input, std::span<char>& output, bool last) override
    {
        const auto given = static_cast<uInt>(std::min(input.size(), bufferSize));
        const auto room = static_cast<uInt>(std::min(output.size(), 16 * bufferSize));
        m_stream.next_in = reinterpret_cast<const Bytef*>(input.data());
        m_stream.avail_in = given;
        m_stream.next_out = reinterpret_cast<Bytef*>(output.data());
        m_stream.avail_out = room;
        const int state = m_packs ? deflate(&m_stream, last ? Z_FINISH : Z_NO_FLUSH)
                                  : inflate(&m_stream, Z_NO_FLUSH);
        if (state != Z_OK && state != Z_STREAM_END && state != Z_BUF_ERROR)
            throw corrupt(m_compression, m_stream.msg ? m_stream.msg : zError(state));
        input.remove_prefix(given - m_stream.avail_in);
        output = output.subspan(room - m_stream.avail_out);
        if (state == Z_STREAM_END && !m_packs)
            inflateReset(&m_stream);
        return state == Z_STREAM_END;
    }

private:
    z_stream m_stream{};
    Compression m_compression;
    bool m_packs;
};

class Zstd : public Codec {
public:
    explicit Zstd(bool packs)
        : m_packer(packs ? ZSTD_createCCtx() : nullptr, ZSTD_freeCCtx),
          m_unpacker(packs ? nullptr : ZSTD_createDCtx(), ZSTD_freeDCtx)
    {
        if (!m_packer && !m_unpacker)
            throw std::bad_alloc();
    }

    bool step(std::string_view& input, std::span<char>& output, bool last) override
    {
        ZSTD_inBuffer in{input.data(), input.size(), 0};
        ZSTD_outBuffer out{output.data(), output.size(), 0};
        const std::size_t left = m_packer
                                     ? ZSTD_compressStream2(m_packer.get(), &out, &in,
                                                            last ? ZSTD_e_end : ZSTD_e_continue)
                                     : ZSTD_decompressStream(m_unpacker.get(), &out, &in);
        if (ZSTD_isError(left))
            throw corrupt(Compression::Zstd, ZSTD_getErrorName(left));
        input.remove_prefix(in.pos);
        output = output.subspan(out.pos);
        return left == 0;
    }

private:
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> m_packer;
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> m_unpacker;
};

std::unique_ptr<Codec> codecOf(Compression compression, bool packs)
{
    if (compression == Compression::Zstd)
        return std::make_unique<Zstd>(packs);
    return std::make_unique<Zlib>(compression, packs);
}

void refuseOtherPackings(std::string_view start)
{
    const auto refuse = [](const std::string& what, const char* hint) {
        throw SqlError(ErrorCode::BadData, "the file is " + what, {}, hint);
    };
    if (start.starts_with("PK\x03\x04"))
        refuse("a zip archive or a workbook", "Unzip it, or read a workbook with freshet import.");
    if (start.starts_with("\xD0\xCF\x11\xE0"))
        refuse("an old Office document", "Save it as CSV.");
    if (start.starts_with("PAR1\x15"))
        refuse("a Parquet file", "Set TYPE = PARQUET.");
    if (start.starts_with("\xFD\x37zXZ") || (start.starts_with("BZh") && start.find("1AY&SY") == 4))
        refuse("compressed with xz or bzip2, which Freshet does not read", "Use gzip or zstd.");
}

class Unpacker : public ByteReader {
public:
    Unpacker(std::unique_ptr<ByteReader> input, Compression compression)
        : m_input(std::move(input)), m_compression(compression)
    {
    }

    std::size_t read(std::span<char> buffer) override
    {
        if (m_buffer.empty())
            start();
        if (m_codec)
            return unpack(buffer);
        const std::size_t count = m_pending.copy(buffer.data(), buffer.size());
        m_pending.remove_prefix(count);
        return count > 0 ? count : m_input->read(buffer);
    }

private:
    void start()
    {
        m_buffer.resize(16);
        m_pending = {m_buffer.data(), readFully(*m_input, m_buffer)};
        refuseOtherPackings(m_pending);
        const Compression found = detectCompression(m_pending);
        if (m_compression == Compression::None && found != Compression::None) {
            throw SqlError(ErrorCode::BadData,
                           "the file is compressed with " + compressionName(found), {},
                           "Set COMPRESSION = AUTO.");
        }
        if (m_compression == Compression::Auto)
            m_compression = found;
        if (m_compression != Compression::None)
            m_codec = codecOf(m_compression, false);
    }

    std::size_t unpack(std::span<char> buffer)
    {
        std::span<char> room = buffer;
        while (room.size() == buffer.size()) {
            if (m_pending.empty()) {
                m_buffer.resize(bufferSize);
                m_pending = {m_buffer.data(), m_input->read(m_buffer)};
            }
            const bool starved = m_pending.empty();
            if (starved && m_whole)
                return 0;
            m_whole = m_codec->step(m_pending, room, false);
            if (starved && !m_whole && room.size() == buffer.size())
                throw corrupt(m_compression, "the file is cut short");
        }
        return buffer.size() - room.size();
    }

    std::unique_ptr<ByteReader> m_input;
    Compression m_compression;
    std::unique_ptr<Codec> m_codec;
    std::string m_buffer;
    std::string_view m_pending;
    bool m_whole = true; // No stream is under way.
};

class Packer : public FileWriter {
public:
    Packer(std::unique_ptr<FileWriter> output, Compression compression)
        : m_output(std::move(output)), m_codec(codecOf(compression, true))
    {
    }

    void write(std::string_view bytes) override
    {
        while (!bytes.empty())
            pass(bytes, false);
    }

    void commit() override
    {
        for (std::string_view nothing; !pass(nothing, true);) {
        }
        m_output->commit();
    }

private:
    bool pass(std::string_view& bytes, bool last)
    {
        std::span<char> room = m_buffer;
        const bool ended = m_codec->step(bytes, room, last);
        m_output->write({m_buffer.data(), m_buffer.size() - room.size()});
        return ended;
    }

    std::unique_ptr<FileWriter> m_output;
    std::unique_ptr<Codec> m_codec;
    std::array<char, bufferSize> m_buffer{};
};

} // namespace

std::string compressionName(Compression compression)
{
    constexpr const char* names[] = {"AUTO",    "NONE",        "GZIP",  "ZSTD",
                                     "DEFLATE", "RAW_DEFLATE", "SNAPPY"};
    return names[static_cast<std::size_t>(compression)];
}

std::string extensionOf(Compression compression)
{
    constexpr const char* extensions[] = {".gz",          "",       ".gz", ".zst", ".deflate",
                                          ".raw_deflate", ".snappy"};
    return extensions[static_cast<std::size_t>(compression)];
}

Compression detectCompression(std::string_view start)
{
    if (start.starts_with("\x1F\x8B"))
        return Compression::Gzip;
    if (start.starts_with("\x28\xB5\x2F\xFD"))
        return Compression::Zstd;
    // zlib's other header, "x^", is as likely to be text.
    if (start.starts_with("\x78\x9C") || start.starts_with("\x78\xDA"))
        return Compression::Deflate;
    return Compression::None;
}

std::unique_ptr<ByteReader> decompressed(std::unique_ptr<ByteReader> input, Compression compression)
{
    return std::make_unique<Unpacker>(std::move(input), compression);
}

std::unique_ptr<FileWriter> compressed(std::unique_ptr<FileWriter> output, Compression compression)
{
    if (compression == Compression::None)
        return output;
    return std::make_unique<Packer>(
        std::move(output), compression == Compression::Auto ? Compression::Gzip : compression);
}

} // namespace freshet::load
