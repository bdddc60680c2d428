#include "engine/load/iceberg/avro.h"

#include "engine/load/formats/compression.h"

#include <QUuid>
#include <avro.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

#include <cstdlib>
#include <mutex>

namespace freshet::load::iceberg {
namespace {

constexpr std::string_view avroMagic{"Obj\x01", 4};
constexpr std::string_view headerSchema = R"({"type": "record", "name": "header", "fields": [
    {"name": "magic", "type": {"type": "fixed", "name": "magic", "size": 4}},
    {"name": "meta", "type": {"type": "map", "values": "bytes"}},
    {"name": "sync", "type": {"type": "fixed", "name": "sync", "size": 16}}]})";
constexpr std::string_view blockSchema = R"({"type": "record", "name": "block", "fields": [
    {"name": "count", "type": "long"}, {"name": "data", "type": "bytes"},
    {"name": "sync", "type": {"type": "fixed", "name": "sync", "size": 16}}]})";

void avroCheck(int status)
{
    if (status != 0)
        throw SqlError(ErrorCode::BadData, std::string("invalid Avro: ") + avro_strerror());
}

// Avro C asks for whatever length a damaged file gives, even a negative one.
void* boundedAllocation(void*, void* block, std::size_t, std::size_t size)
{
    constexpr std::size_t largest = 1'000'000'000;
    if (size == 0)
        std::free(block);
    return size == 0 || size > largest ? nullptr : std::realloc(block, size);
}

std::string bytesIn(const Json& value)
{
    return {value.get_binary().begin(), value.get_binary().end()};
}

void assign(avro_value_t& to, const Json& from);

void assignParts(avro_value_t& to, const Json& from)
{
    const avro_type_t type = avro_value_get_type(&to);
    avro_value_t part;
    if (type == AVRO_RECORD) {
        std::size_t count = 0;
        avroCheck(avro_value_get_size(&to, &count));
        for (std::size_t i = 0; i < count; ++i) {
            const char* name = nullptr;
            avroCheck(avro_value_get_by_index(&to, i, &part, &name));
            assign(part, from.value(name, Json()));
        }
        return;
    }
    for (auto item = from.begin(); item != from.end(); ++item) {
        avroCheck(type == AVRO_ARRAY
                      ? avro_value_append(&to, &part, nullptr)
                      : avro_value_add(&to, item.key().c_str(), &part, nullptr, nullptr));
        assign(part, *item);
    }
}

void assign(avro_value_t& to, const Json& from)
{
    std::string bytes = from.is_binary()   ? bytesIn(from)
                        : from.is_string() ? from.get<std::string>()
                                           : "";
    avro_value_t branch;
    switch (avro_value_get_type(&to)) {
    case AVRO_NULL:
        return;
    case AVRO_BOOLEAN:
        return avroCheck(avro_value_set_boolean(&to, from.get<bool>()));
    case AVRO_INT32:
        return avroCheck(avro_value_set_int(&to, from.get<std::int32_t>()));
    case AVRO_INT64:
        return avroCheck(avro_value_set_long(&to, from.get<std::int64_t>()));
    case AVRO_STRING: // Avro C counts the closing NUL.
        return avroCheck(avro_value_set_string_len(&to, bytes.c_str(), bytes.size() + 1));
    case AVRO_BYTES:
        return avroCheck(avro_value_set_bytes(&to, bytes.data(), bytes.size()));
    case AVRO_FIXED:
        return avroCheck(avro_value_set_fixed(&to, bytes.data(), bytes.size()));
    case AVRO_UNION:
        avroCheck(avro_value_set_branch(&to, from.is_null() ? 0 : 1, &branch));
        return assign(branch, from);
    default:
        return assignParts(to, from);
    }
}

Json extract(const avro_value_t& from);

Json extractParts(const avro_value_t& from)
{
    const bool named = avro_value_get_type(&from) != AVRO_ARRAY;
    Json parts = named ? Json::object() : Json::array();
    std::size_t count = 0;
    avroCheck(avro_value_get_size(&from, &count));
    for (std::size_t i = 0; i < count; ++i) {
        avro_value_t part;
        const char* name = nullptr;
        avroCheck(avro_value_get_by_index(&from, i, &part, &name));
        (named ? parts[name] : parts[i]) = extract(part);
    }
    return parts;
}

template <typename T>
T scalar(const avro_value_t& from, int (*get)(const avro_value_iface_t*, const void*, T*))
{
    T value{};
    avroCheck(get(from.iface, from.self, &value));
    return value;
}

Json extract(const avro_value_t& from)
{
    const void* bytes = nullptr;
    const char* text = nullptr;
    std::size_t size = 0;
    switch (const avro_type_t type = avro_value_get_type(&from)) {
    case AVRO_NULL:
        return {};
    case AVRO_BOOLEAN:
        return scalar(from, from.iface->get_boolean) != 0;
    case AVRO_INT32:
        return scalar(from, from.iface->get_int);
    case AVRO_INT64:
        return scalar(from, from.iface->get_long);
    case AVRO_FLOAT:
        return scalar(from, from.iface->get_float);
    case AVRO_DOUBLE:
        return scalar(from, from.iface->get_double);
    case AVRO_ENUM:
        return scalar(from, from.iface->get_enum);
    case AVRO_STRING:
        avroCheck(avro_value_get_string(&from, &text, &size));
        return std::string(text, size - 1);
    case AVRO_BYTES:
    case AVRO_FIXED:
        avroCheck(type == AVRO_BYTES ? avro_value_get_bytes(&from, &bytes, &size)
                                     : avro_value_get_fixed(&from, &bytes, &size));
        return avroBytes({static_cast<const char*>(bytes), size});
    case AVRO_UNION:
        return extract(scalar(from, from.iface->get_current_branch));
    default:
        return extractParts(from);
    }
}

using AvroReader = std::unique_ptr<avro_reader_t_, decltype(&avro_reader_free)>;

AvroReader avroReader(std::string_view bytes)
{
    return {avro_reader_memory(bytes.data(), std::ssize(bytes)), avro_reader_free};
}

// Encodes and decodes the values of one schema.
class Coder {
public:
    explicit Coder(std::string_view schemaText)
    {
        static std::once_flag bounded; // Before any other use of Avro C.
        std::call_once(bounded, avro_set_allocator, boundedAllocation, nullptr);
        avro_schema_t schema = nullptr;
        avroCheck(avro_schema_from_json_length(schemaText.data(), schemaText.size(), &schema));
        avro_value_iface_t* kind = avro_generic_class_from_schema(schema);
        avro_schema_decref(schema);
        avroCheck(kind ? 0 : EINVAL);
        const int status = avro_generic_value_new(kind, &m_value);
        avro_value_iface_decref(kind);
        avroCheck(status);
    }
    Coder(const Coder&) = delete;
    ~Coder() { avro_value_decref(&m_value); }

    std::string encode(const Json& value)
    {
        avroCheck(avro_value_reset(&m_value));
        assign(m_value, value);
        std::string bytes(size(), '\0');
        const std::unique_ptr<avro_writer_t_, decltype(&avro_writer_free)> writer(
            avro_writer_memory(bytes.data(), std::ssize(bytes)), avro_writer_free);
        avroCheck(avro_value_write(writer.get(), &m_value));
        return bytes;
    }

    Json decode(const AvroReader& reader)
    {
        avroCheck(avro_value_read(reader.get(), &m_value));
        return extract(m_value);
    }

    // Of the last value, as encode() would write it.
    std::size_t size()
    {
        std::size_t bytes = 0;
        avroCheck(avro_value_sizeof(&m_value, &bytes));
        return bytes;
    }

private:
    avro_value_t m_value{};
};

// Not by decompressed(), which minds the stray bytes that Python's writers leave after the stream.
std::string inflatedBlock(std::string data)
{
    z_stream stream{};
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closing(&stream, inflateEnd);
    int status = inflateInit2(&stream, -MAX_WBITS);
    stream.next_in = reinterpret_cast<Bytef*>(data.data());
    stream.avail_in = static_cast<uInt>(data.size());
    std::string whole;
    for (char part[16'384]; status == Z_OK; whole.append(part, sizeof part - stream.avail_out)) {
        stream.next_out = reinterpret_cast<Bytef*>(part);
        stream.avail_out = sizeof part;
        status = inflate(&stream, Z_NO_FLUSH);
    }
    if (status != Z_STREAM_END)
        throw SqlError(ErrorCode::BadData, "invalid Avro: a block cannot be unpacked");
    return whole;
}

std::string unpackedBlock(std::string data, const std::string& codec)
{
    if (codec == "null")
        return data;
    if (codec == "deflate")
        return inflatedBlock(std::move(data));
    if (codec == "zstandard")
        return readAll(*decompressed(readerOf(std::move(data)), Compression::Zstd));
    throw SqlError(ErrorCode::Unsupported, "Freshet does not read Avro packed with " + codec, {},
                   "Set the table's write.avro.compression-codec to gzip.");
}

} // namespace

Json avroBytes(std::string_view bytes)
{
    return Json::binary(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
}

std::string avroFile(const Json& schema, std::map<std::string, std::string> metadata,
                     const std::vector<Json>& records)
{
    const std::string sync = QUuid::createUuid().toRfc4122().toStdString();
    metadata["avro.codec"] = "null";
    Coder coder(metadata["avro.schema"] = schema.dump());
    std::string data;
    for (const Json& record : records)
        data += coder.encode(record);
    std::string file =
        Coder(headerSchema).encode({{"magic", avroMagic}, {"meta", metadata}, {"sync", sync}});
    if (!records.empty())
        file +=
            Coder(blockSchema).encode({{"count", records.size()}, {"data", data}, {"sync", sync}});
    return file;
}

std::vector<Json> avroRecords(std::string_view file)
{
    if (!file.starts_with(avroMagic))
        throw SqlError(ErrorCode::BadData, "it is not in Avro format");
    Coder headers(headerSchema);
    const AvroReader reader = avroReader(file);
    const Json header = headers.decode(reader);
    const Json& metadata = header.at("meta");
    const std::string sync = bytesIn(header.at("sync"));
    const std::string codec = bytesIn(metadata.value("avro.codec", avroBytes("null")));
    Coder coder(bytesIn(metadata.at("avro.schema")));
    Coder blocks(blockSchema);
    std::vector<Json> records;
    for (std::size_t at = file.find(sync) + sync.size(); at < file.size(); at += blocks.size()) {
        const Json block = blocks.decode(reader);
        if (block.at("sync") != header.at("sync"))
            throw SqlError(ErrorCode::BadData,
                           "invalid Avro: a block does not end where it should");
        const std::string data = unpackedBlock(bytesIn(block.at("data")), codec);
        const AvroReader values = avroReader(data);
        for (auto left = block.at("count").get<std::int64_t>(); left > 0; --left)
            records.push_back(coder.decode(values));
    }
    return records;
}

} // namespace freshet::load::iceberg
