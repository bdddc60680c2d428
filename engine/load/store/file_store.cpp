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

} // namespace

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
