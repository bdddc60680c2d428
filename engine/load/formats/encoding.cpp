#include "engine/load/formats/encoding.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <fmt/core.h>
#include <iconv.h>

#include <cerrno>
#include <cstring>
#include <map>

namespace freshet::load {
namespace {

// The bytes of the character that starts `text`, or 0 if it is malformed.
std::size_t characterSize(std::string_view text)
{
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80)
        return 1;
    const std::size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < size)
        return 0;
    for (std::size_t i = 1; i < size; ++i) {
        if (!isContinuationByte(text[i]))
            return 0;
    }
    const auto second = static_cast<unsigned char>(text[1]);
    const bool overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
    const bool beyond = (lead == 0xED && second > 0x9F) || (lead == 0xF4 && second > 0x8F);
    return overlong || beyond ? 0 : size;
}

template <typename Replace>
std::string mended(std::string_view text, const Replace& replace)
{
    std::string result;
    while (!text.empty()) {
        const std::size_t size = characterSize(text);
        if (size == 0)
            result += replace(static_cast<unsigned char>(text[0]));
        result += text.substr(0, size);
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return result;
}

std::string iconvName(const std::string& name)
{
    static const std::map<std::string, std::string> others{
        {"EUCJP", "EUC-JP"},          {"EUCKR", "EUC-KR"},          {"IBM949", "CP949"},
        {"ISO2022CN", "ISO-2022-CN"}, {"ISO2022JP", "ISO-2022-JP"}, {"ISO2022KR", "ISO-2022-KR"},
        {"KOI8R", "KOI8-R"},          {"SHIFTJIS", "CP932"},        {"BIG5", "CP950"}};
    for (const auto& [ours, theirs] : {std::pair<std::string_view, const char*>{"UTF", "UTF-"},
                                       {"ISO8859", "ISO-8859-"},
                                       {"WINDOWS", "CP"}}) {
        if (name.starts_with(ours))
            return theirs + name.substr(ours.size());
    }
    const auto found = others.find(name);
    return found == others.end() ? name : found->second;
}

using Iconv = std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)>;

Iconv openIconv(const std::string& encoding)
{
    iconv_t handle = iconv_open("UTF-8", iconvName(encoding).c_str());
    return {reinterpret_cast<std::intptr_t>(handle) == -1 ? nullptr : handle, iconv_close};
}

class Decoder : public ByteReader {
public:
    Decoder(std::unique_ptr<ByteReader> input, const std::string& encoding)
        : m_input(std::move(input)), m_iconv(openIconv(encoding)),
          m_unit(encoding.starts_with("UTF32")   ? 4
                 : encoding.starts_with("UTF16") ? 2
                                                 : 1)
    {
        if (!m_iconv)
            throw SqlError(ErrorCode::Unsupported, "this system cannot read " + encoding);
    }

    std::size_t read(std::span<char> buffer) override
    {
        while (m_ready.empty() && !m_ended)
            decodeMore();
        const std::size_t count = m_ready.copy(buffer.data(), buffer.size());
        m_ready.remove_prefix(count);
        return count;
    }

private:
    void decodeMore()
    {
        constexpr std::size_t step = 65'536;
        const std::size_t carried = m_raw.size();
        m_raw.resize(carried + step);
        m_raw.resize(carried + readFully(*m_input, std::span(m_raw).subspan(carried)));
        m_ended = m_raw.size() < carried + step;
        m_text.resize(4 * m_raw.size() + 16);

        char* in = m_raw.data();
        char* out = m_text.data();
        std::size_t left = m_raw.size();
        std::size_t room = m_text.size();
        while (iconv(m_iconv.get(), &in, &left, &out, &room) == static_cast<std::size_t>(-1) &&
               (errno != EINVAL || m_ended) && room > 0) {
            const std::size_t skipped = std::min(m_unit, left);
            in += skipped;
            left -= skipped;
            *out++ = '\xFF';
            --room;
        }
        // Some encodings hold a letter back, in case an accent follows.
        if (m_ended)
            iconv(m_iconv.get(), nullptr, nullptr, &out, &room);
        m_ready = {m_text.data(), m_text.size() - room};
        m_raw.erase(0, m_raw.size() - left);
    }

    std::unique_ptr<ByteReader> m_input;
    Iconv m_iconv;
    std::size_t m_unit;
    std::string m_raw;
    std::string m_text;
    std::string_view m_ready;
    bool m_ended = false;
};

} // namespace

bool isUtf8(std::string_view text)
{
    while (!text.empty()) {
        std::uint64_t words[2] = {0x80, 0};
        if (text.size() >= sizeof words)
            std::memcpy(words, text.data(), sizeof words);
        const bool ascii = ((words[0] | words[1]) & 0x8080'8080'8080'8080U) == 0;
        const std::size_t size = ascii ? sizeof words : characterSize(text);
        if (size == 0)
            return false;
        text.remove_prefix(size);
    }
    return true;
}

std::string withValidUtf8(std::string_view text)
{
    return mended(text, [](unsigned char) { return "\xEF\xBF\xBD"; });
}

std::string withBytesShown(std::string_view text)
{
    return mended(text, [](unsigned char byte) { return fmt::format("\\x{:02X}", byte); });
}

bool isEncoding(const std::string& name)
{
    return !name.empty() && name.find('/') == std::string::npos && openIconv(name);
}

std::unique_ptr<ByteReader> decoded(std::unique_ptr<ByteReader> input, const std::string& encoding)
{
    if (encoding == "UTF8")
        return input;
    return std::make_unique<Decoder>(std::move(input), encoding);
}

} // namespace freshet::load
