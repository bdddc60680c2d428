// Avro container files, with their records as JSON. Avro C does the encoding. The container is put
// together here, since Avro C's own drops the field ids from a schema and takes no other metadata.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <string>
#include <vector>

namespace freshet::load::iceberg {

using Json = nlohmann::json;

// Bytes and fixed values are JSON's binary ones. A union is of null and one other type, and a
// field that a record lacks is null.
[[nodiscard]] std::string avroFile(const Json& schema, std::map<std::string, std::string> metadata,
                                   const std::vector<Json>& records);
// Raises BadData for a file that is corrupt or cut short.
[[nodiscard]] std::vector<Json> avroRecords(std::string_view file);

[[nodiscard]] Json avroBytes(std::string_view bytes);

} // namespace freshet::load::iceberg
