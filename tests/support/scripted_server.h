// An HTTP server on loopback that gives prepared answers in turn.
#pragma once

#include <QtNetwork/QTcpServer>
#include <QtNetwork/QTcpSocket>

#include <atomic>
#include <future>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace freshet::test {

inline std::string httpAnswer(int status, const std::string& body = {},
                              const std::string& headers = {})
{
    return "HTTP/1.1 " + std::to_string(status) + " X\r\nConnection: close\r\n" + headers +
           "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
}

class ScriptedServer {
public:
    // After the last answer, it accepts connections and says nothing.
    explicit ScriptedServer(std::vector<std::string> answers) : m_answers(std::move(answers))
    {
        std::future<int> port = m_listening.get_future();
        m_thread = std::thread([this] { serve(); });
        m_endpoint = "http://127.0.0.1:" + std::to_string(port.get());
    }
    ScriptedServer(const ScriptedServer&) = delete;
    ~ScriptedServer()
    {
        m_stopping = true;
        m_thread.join();
    }

    [[nodiscard]] const std::string& endpoint() const { return m_endpoint; }
    [[nodiscard]] QStringList requests() const
    {
        const std::lock_guard lock(m_mutex);
        return m_requests;
    }

private:
    static bool isWhole(const QByteArray& request)
    {
        const qsizetype end = request.indexOf("\r\n\r\n");
        const QByteArray head = request.left(end).toLower();
        const qsizetype header = head.indexOf("content-length:");
        const int length = header < 0 ? 0 : head.mid(header + 15).split('\r')[0].trimmed().toInt();
        return end >= 0 && request.size() >= end + 4 + length;
    }

    void serve()
    {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        m_listening.set_value(server.serverPort());
        for (std::size_t next = 0; !m_stopping;) {
            if (!server.waitForNewConnection(10) || next == m_answers.size())
                continue;
            QTcpSocket* socket = server.nextPendingConnection();
            QByteArray request;
            while (!isWhole(request) && socket->waitForReadyRead())
                request += socket->readAll();
            {
                const std::lock_guard lock(m_mutex);
                m_requests << request;
            }
            socket->write(QByteArray::fromStdString(m_answers[next++]));
            socket->waitForBytesWritten();
            socket->close();
        }
    }

    std::vector<std::string> m_answers;
    std::promise<int> m_listening;
    std::string m_endpoint;
    mutable std::mutex m_mutex;
    QStringList m_requests;
    std::atomic<bool> m_stopping = false;
    std::thread m_thread;
};

} // namespace freshet::test
