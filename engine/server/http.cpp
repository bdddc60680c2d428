#include "engine/server/http.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/load/store/file_store.h"

#include <fmt/core.h>
#include <httplib.h>
#include <spdlog/spdlog.h>

namespace freshet::server {
namespace {

constexpr std::size_t longestPath = 1024; // The library matches paths by recursion.
constexpr std::size_t spareThreads = 32;  // Beyond one for each session.

std::string entryOf(const std::map<std::string, std::string>& entries, const std::string& name)
{
    const auto found = entries.find(name);
    return found == entries.end() ? "" : found->second;
}

Response refused(int status, const std::string& message)
{
    return {.body = json::fromFields({{"success", "false"}, {"message", json::fromText(message)}}),
            .status = status};
}

void readBody(httplib::Request& from, const httplib::ContentReader& reader, std::int64_t limit,
              bool decode, const Request::Sink& sink)
{
    if (from.is_multipart_form_data())
        throw Refusal(415, "no route takes a form");
    if (!decode)
        from.headers.erase("Content-Encoding");
    const auto tooLarge = [&] {
        return Refusal(413, fmt::format("the body is larger than {} bytes", limit));
    };
    if (std::strtoll(from.get_header_value("Content-Length").c_str(), nullptr, 10) > limit)
        throw tooLarge();
    std::int64_t left = limit;
    const bool whole = reader([&](const char* bytes, std::size_t count) {
        left -= static_cast<std::int64_t>(count);
        if (left >= 0)
            sink({bytes, count});
        return left >= 0;
    });
    if (left < 0)
        throw tooLarge();
    if (!whole)
        throw Refusal(400, "the body is cut short, or not encoded as its headers say");
}

// Always through a provider, which the library never compresses: that costs more than it saves.
void sendResponse(Response response, httplib::Response& to)
{
    to.status = response.status;
    to.set_header("Cache-Control", "no-store");
    to.set_header("X-Content-Type-Options", "nosniff");
    if (response.status == 401)
        to.set_header("WWW-Authenticate", "Basic realm=\"Freshet\"");
    if (response.status >= 400)
        to.set_header("Connection", "close"); // The request's body may not have been read.
    const auto size =
        response.file ? static_cast<std::size_t>(response.fileSize) : response.body.size();
    if (size == 0)
        return;
    const auto held = std::make_shared<Response>(std::move(response));
    to.set_content_provider(
        size, held->type.c_str(),
        [held](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
            if (!held->file)
                return sink.write(held->body.data() + offset, length);
            try {
                held->body.resize(std::min(length, Limits::megabyte));
                const std::size_t count = held->file->read(held->body);
                return count > 0 && sink.write(held->body.data(), count);
            } catch (const SqlError& error) {
                spdlog::warn("A download ends early: {}", error.message);
                return false;
            }
        });
}

std::unique_ptr<httplib::Server> newHttpServer(const Options& options)
{
    if (options.certificate.empty())
        return std::make_unique<httplib::Server>();
    auto server = std::make_unique<httplib::SSLServer>(options.certificate.string().c_str(),
                                                       options.privateKey.string().c_str());
    if (!server->is_valid()) {
        throw SqlError(ErrorCode::InvalidValue,
                       fmt::format("cannot use the certificate {} with the key {}",
                                   options.certificate.string(), options.privateKey.string()),
                       {}, "Both are PEM files, and the key has no passphrase.");
    }
    return server;
}

} // namespace

std::string Request::header(const std::string& name) const
{
    return entryOf(headers, name);
}

std::string Request::parameter(const std::string& name) const
{
    return entryOf(parameters, name);
}

std::string Request::body(std::size_t limit) const
{
    std::string text;
    read(static_cast<std::int64_t>(limit), true, [&](std::string_view bytes) { text += bytes; });
    return text;
}

struct Listener::Parts {
    // `reader` is null for a method that has no body.
    void serve(const httplib::Request& received, httplib::Response& to,
               const httplib::ContentReader* reader) const;

    std::function<Response(const Request&)> handler;
    std::string scheme;
    std::unique_ptr<httplib::Server> server;
    socket_t socket{};
    int port = 0;
    std::atomic<bool> ended = false;
    std::thread thread;
};

void Listener::Parts::serve(const httplib::Request& received, httplib::Response& to,
                            const httplib::ContentReader* reader) const
{
    // The library has no other way to keep it from acting on a header.
    auto& from = const_cast<httplib::Request&>(received);
    from.ranges.clear();
    Request request{.method = from.method, .path = from.path, .scheme = scheme};
    for (const auto& [name, value] : from.headers) {
        std::string& joined = request.headers[lower(name)];
        joined += (joined.empty() ? "" : ", ") + value;
    }
    request.parameters.insert(from.params.begin(), from.params.end());
    // Asked for a body that no header announces, the library would wait for it.
    bool unread = reader && (from.has_header("Transfer-Encoding") ||
                             from.get_header_value("Content-Length") > "0");
    request.read = [&](std::int64_t limit, bool decode, const Request::Sink& sink) {
        if (std::exchange(unread, false))
            readBody(from, *reader, limit, decode, sink);
    };
    try {
        if (request.path.size() > longestPath)
            throw Refusal(414, "the path is too long");
        Response response = handler(request);
        if (unread)
            to.set_header("Connection", "close");
        sendResponse(std::move(response), to);
    } catch (const Refusal& refusal) {
        sendResponse(refused(refusal.status, refusal.what()), to);
    } catch (const std::exception& error) {
        spdlog::error("A request failed: {}", error.what());
        sendResponse(refused(500, error.what()), to);
    }
}

Listener::Listener(const Options& options, std::function<Response(const Request&)> handler)
    : m_parts(std::make_unique<Parts>())
{
    using Outcome = httplib::Server::HandlerResponse;
    Parts& parts = *m_parts;
    parts.handler = std::move(handler);
    parts.scheme = options.certificate.empty() ? "http" : "https";
    parts.server = newHttpServer(options);
    httplib::Server& server = *parts.server;
    server.new_task_queue = [threads = options.limits.sessions + spareThreads] {
        return new httplib::ThreadPool(threads);
    };
    server.set_tcp_nodelay(true).set_keep_alive_max_count(100'000).set_keep_alive_timeout(2);
    server.set_read_timeout(10).set_write_timeout(60);
    // The library's default would let a second server share the port.
    server.set_socket_options([&parts](socket_t socket) {
        parts.socket = socket;
#ifndef _WIN32 // There, this option is the one that does.
        const int on = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
#endif
    });
    server.set_pre_routing_handler([&parts](const httplib::Request& from, httplib::Response& to) {
        if ((from.method == "POST" || from.method == "PUT") && from.path.size() <= longestPath)
            return Outcome::Unhandled;
        parts.serve(from, to, nullptr);
        return Outcome::Handled;
    });
    const httplib::Server::HandlerWithContentReader withBody =
        [&parts](const httplib::Request& from, httplib::Response& to,
                 const httplib::ContentReader& reader) { parts.serve(from, to, &reader); };
    server.Post(R"([\s\S]*)", withBody).Put(R"([\s\S]*)", withBody);

    const char* address = options.address.c_str();
    parts.port = options.port == 0                            ? server.bind_to_any_port(address)
                 : server.bind_to_port(address, options.port) ? options.port
                                                              : -1;
    if (parts.port < 0) {
        throw SqlError(ErrorCode::InvalidValue,
                       fmt::format("cannot listen on port {} of {}", options.port, address), {},
                       "Another program may have that port, or the address is not this machine's.");
    }
    ::listen(parts.socket, SOMAXCONN); // Its own backlog of 5 makes a crowd wait for seconds.
    parts.thread = std::thread([&parts] {
        parts.server->listen_after_bind();
        parts.ended = true;
    });
    while (!server.is_running() && !parts.ended) // Or stop() would be lost.
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

Listener::~Listener()
{
    m_parts->server->stop();
    m_parts->thread.join();
}

int Listener::port() const
{
    return m_parts->port;
}

} // namespace freshet::server
