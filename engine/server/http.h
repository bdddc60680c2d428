// HTTP as the routes see it. Only http.cpp knows the library.
#pragma once

#include "engine/server/options.h"

#include <functional>
#include <map>
#include <memory>
#include <stdexcept>

namespace freshet::load {
class ByteReader;
}

namespace freshet::server {

// A handler raises it to refuse a request.
struct Refusal : std::runtime_error {
    Refusal(int status, const std::string& message) : runtime_error(message), status(status) {}

    int status;
};

struct Request {
    using Sink = std::function<void(std::string_view)>;

    std::string method;
    std::string path;
    std::string scheme;
    std::map<std::string, std::string> headers; // Names are in lower case.
    std::map<std::string, std::string> parameters;
    // The body is read only on demand, and once. With `decode`, its Content-Encoding is undone.
    // Raises Refusal if it is cut short or passes `limit`.
    std::function<void(std::int64_t limit, bool decode, const Sink& sink)> read;

    // These two give nothing for one that is absent.
    [[nodiscard]] std::string header(const std::string& name) const;
    [[nodiscard]] std::string parameter(const std::string& name) const;
    [[nodiscard]] std::string body(std::size_t limit) const;
    // The server's URL, as this client knows it.
    [[nodiscard]] std::string origin() const { return scheme + "://" + header("host"); }
};

struct Response {
    std::string body;
    std::string type = "application/json";
    int status = 200;
    std::shared_ptr<load::ByteReader> file; // In place of `body`.
    std::int64_t fileSize = 0;
};

class Listener {
public:
    // `handler` is called on many threads at once. Raises SqlError if it cannot listen.
    Listener(const Options& options, std::function<Response(const Request&)> handler);
    ~Listener(); // Waits for the handlers.

    [[nodiscard]] int port() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace freshet::server
