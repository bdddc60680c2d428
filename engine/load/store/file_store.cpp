#include "engine/load/store/file_store.h"

namespace freshet::load {
namespace {

template <typename Take>
void drain(ByteReader& reader, Take take)
{
    std::string buffer(std::size_t{1} << 16, '\0');
    while (const std::size_t count = reader.read(buffer))
        take(std::string_view(buffer.data(), count));
}

class HeldBytes final : public ByteReader {
public:
    explicit HeldBytes(std::string bytes) : m_bytes(std::move(bytes)) {}

    std::size_t read(std::span<char> buffer) override
    {
        const std::size_t count = m_bytes.copy(buffer.data(), buffer.size(), m_taken);
        m_taken += count;
        return count;
    }

private:
    std::string m_bytes;
    std::size_t m_taken = 0;
};

} // namespace

std::unique_ptr<ByteReader> readerOf(std::string bytes)
{
    return std::make_unique<HeldBytes>(std::move(bytes));
}

std::size_t readFully(ByteReader& input, std::span<char> buffer)
{
    std::size_t filled = 0;
    while (filled < buffer.size()) {
        const std::size_t count = input.read(buffer.subspan(filled));
        if (count == 0)
            break;
        filled += count;
    }
    return filled;
}

std::string readAll(ByteReader& reader)
{
    std::string bytes;
    drain(reader, [&](std::string_view part) { bytes += part; });
    return bytes;
}

std::int64_t transfer(ByteReader& from, FileWriter& to)
{
    std::int64_t total = 0;
    drain(from, [&](std::string_view part) {
        to.write(part);
        total += std::ssize(part);
    });
    to.commit();
    return total;
}

} // namespace freshet::load
