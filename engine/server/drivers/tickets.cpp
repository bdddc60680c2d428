#include "engine/server/drivers/tickets.h"
#include "engine/server/drivers/protocol.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/load/store/private_file.h"

#include <QCryptographicHash>
#include <fmt/core.h>

namespace freshet::server::drivers {
namespace {

constexpr std::size_t mostTickets = 100'000;
const Cancellation uncancelled; // A transfer ends with its connection.

} // namespace

std::string Tickets::issue(Ticket ticket)
{
    const std::lock_guard lock(m_mutex);
    if (m_order.size() == mostTickets) {
        m_tickets.erase(m_order.front());
        m_order.pop_front();
    }
    m_tickets.emplace(m_order.emplace_back(load::newSecret()), std::move(ticket));
    return m_order.back();
}

Json Tickets::instruct(const session::loading::Transfer& transfer, const std::string& origin,
                       std::int64_t session)
{
    const auto urlOf = [&](const std::string& key) {
        return fmt::format("{}{}{}/{}", origin, stageFilesPath, session,
                           issue({transfer.store, key, transfer.upload, transfer.overwrite}));
    };
    // With the end point, a driver that lacks a URL still turns to nobody else.
    Json stage{{"locationType", "GCS"},
               {"location", "freshet/" + transfer.folder},
               {"endPoint", origin.substr(origin.find("//") + 2)},
               {"region", "local"},
               {"creds", Json::object()},
               {"isClientSideEncrypted", false}};
    Json data{{"parallel", 1}, {"overwrite", transfer.overwrite}};
    if (transfer.upload) {
        // The driver sends the statement again for each file, with the name that it is to have.
        const std::string key = transfer.folder + transfer.clientPath.substr(
                                                      transfer.clientPath.find_last_of("/\\") + 1);
        // Of a refusal, drivers show only the URL.
        const bool taken = !transfer.overwrite && transfer.store->find(key, uncancelled);
        stage["presignedUrl"] = urlOf(key) + (taken ? "?staged-already=set-OVERWRITE" : "");
        data.update({{"command", "UPLOAD"},
                     {"src_locations", Json::array({transfer.clientPath})},
                     {"autoCompress", transfer.compress},
                     {"sourceCompression", lower(transfer.sourceCompression)}});
    } else {
        data.update({{"command", "DOWNLOAD"}, {"localLocation", transfer.clientPath}});
        for (const load::StoredFile& file : transfer.files) {
            data["src_locations"].push_back(file.key.substr(file.key.rfind('/') + 1));
            data["presignedUrls"].push_back(urlOf(file.key));
        }
    }
    data["stageInfo"] = std::move(stage);
    return data;
}

// A driver cannot be told that a file was skipped. So one that is not to be replaced passes only
// if it is the same, as anything else would be reported as uploaded and be lost.
void Tickets::receive(const Ticket& ticket, const Request& request, std::int64_t limit)
{
    const load::FileStore& store = *ticket.store;
    if (const auto held = ticket.overwrite ? std::nullopt : store.find(ticket.key, uncancelled)) {
        QCryptographicHash hash(QCryptographicHash::Md5);
        request.read(limit, false, [&](std::string_view bytes) {
            hash.addData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
        });
        if (hash.result().toHex().toStdString() != store.checksum(*held, uncancelled))
            throw Refusal(409, "another file of this name is staged; OVERWRITE = TRUE replaces it");
        return;
    }
    const auto writer = store.create(ticket.key, uncancelled);
    request.read(limit, false, [&](std::string_view bytes) { writer->write(bytes); });
    writer->commit();
}

Response Tickets::redeem(const std::string& secret, const Request& request, const Limits& limits)
{
    std::unique_lock lock(m_mutex);
    const auto found = m_tickets.find(secret);
    if (found == m_tickets.end())
        throw Refusal(401, "this needs a URL from PUT or GET");
    const Ticket ticket = found->second;
    lock.unlock();

    if (request.method == "PUT" && ticket.upload) {
        receive(ticket, request, limits.fileBytes);
        lock.lock();
        if (const auto used = m_tickets.find(secret); used != m_tickets.end())
            used->second.uploaded = true;
        return {};
    }
    if (request.method != "GET")
        throw Refusal(403, "the URL is not for this method");
    // Some drivers read an upload's URL before and after, to see it arrive.
    if (ticket.uploaded)
        return {};
    const auto file = ticket.upload ? std::nullopt : ticket.store->find(ticket.key, uncancelled);
    if (!file)
        throw Refusal(404, "the file is not there");
    return {.type = "application/octet-stream",
            .file = ticket.store->open(ticket.key, uncancelled),
            .fileSize = file->size};
}

} // namespace freshet::server::drivers
