#include "engine/load/import/archive.h"

#include "engine/base/error.h"
#include "engine/load/store/folder_store.h"

#include <zip.h>

namespace freshet::load::importing {
namespace {

SqlError damaged(const std::string& cause)
{
    return {ErrorCode::BadData,
            "the file cannot be unpacked: " + cause,
            {},
            "It may be incomplete, or have a password. Save or download it again."};
}

class MemberReader final : public ByteReader {
public:
    MemberReader(zip_file_t* file, const Cancellation& cancellation)
        : m_file(file, zip_fclose), m_cancellation(cancellation)
    {
    }

    std::size_t read(std::span<char> buffer) override
    {
        m_cancellation.check();
        const zip_int64_t count = zip_fread(m_file.get(), buffer.data(), buffer.size());
        if (count < 0)
            throw damaged(zip_file_strerror(m_file.get()));
        return static_cast<std::size_t>(count);
    }

private:
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> m_file;
    const Cancellation& m_cancellation;
};

} // namespace

Archive::Archive(const std::filesystem::path& file, const Cancellation& cancellation)
    : m_zip(zip_open(pathText(file).c_str(), ZIP_RDONLY, nullptr), zip_discard),
      m_cancellation(cancellation)
{
    if (!m_zip)
        throw damaged("it starts like a workbook or a zip archive, but does not end like one");
}

std::vector<std::string> Archive::names() const
{
    std::vector<std::string> found;
    for (zip_int64_t i = 0; i < zip_get_num_entries(m_zip.get(), 0); ++i) {
        if (const char* name = zip_get_name(m_zip.get(), i, 0))
            found.emplace_back(name);
    }
    return found;
}

bool Archive::has(const std::string& name) const
{
    return zip_name_locate(m_zip.get(), name.c_str(), ZIP_FL_NOCASE) >= 0;
}

std::unique_ptr<ByteReader> Archive::open(const std::string& name) const
{
    zip_file_t* file = zip_fopen(m_zip.get(), name.c_str(), ZIP_FL_NOCASE);
    if (!file)
        throw damaged(name + ": " + zip_strerror(m_zip.get()));
    return std::make_unique<MemberReader>(file, m_cancellation);
}

} // namespace freshet::load::importing
