#include "engine/server/document.h"

namespace freshet::server {

Json parseDocument(const std::string& body)
{
    constexpr int deepest = 32; // Copying and printing recurse.
    const auto shallow = [](int depth, Json::parse_event_t, Json&) {
        if (depth > deepest)
            throw Refusal(400, "the body is nested too deeply");
        return true;
    };
    Json document = Json::parse(body, shallow, false);
    if (!document.is_object())
        throw Refusal(400, "the body is not a JSON object");
    return document;
}

const Json& memberOf(const Json& parent, const char* name)
{
    static const Json absent;
    const auto found = parent.find(name);
    return found == parent.end() ? absent : *found;
}

std::string textOf(const Json& value)
{
    return value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump();
}

Response documentResponse(const Json& document)
{
    return {document.dump(-1, ' ', false, Json::error_handler_t::replace)};
}

} // namespace freshet::server
