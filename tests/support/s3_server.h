// A real S3 server for one test program: SeaweedFS on loopback, with its telemetry off.
#pragma once

#include "engine/load/store/s3_client.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTemporaryDir>
#include <QThread>

#include <list>
#include <stdexcept>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#endif

namespace freshet::test {

class S3Server {
public:
    static constexpr const char* keyId = "FRESHETTESTKEY";
    static constexpr const char* secretKey = "not/a+real=secret";

    [[nodiscard]] static QString program() { return QStandardPaths::findExecutable("weed"); }

    // Returns once the bucket "lake" takes files.
    S3Server()
    {
        QFile identities(m_folder.filePath("identities.json"));
        if (!identities.open(QIODevice::WriteOnly))
            throw std::runtime_error("cannot write the server's configuration");
        identities.write(QStringLiteral(R"({"identities": [{"name": "test", "credentials":
            [{"accessKey": "%1", "secretKey": "%2"}], "actions": ["Admin"]}]})")
                             .arg(keyId, secretKey)
                             .toUtf8());
        identities.close();

        QStringList arguments{"-logtostderr",
                              "server",
                              "-ip=127.0.0.1",
                              "-ip.bind=127.0.0.1",
                              "-master.telemetry=false",
                              "-master.raftHashicorp",
                              "-master.volumeSizeLimitMB=64",
                              "-volume.max=32",
                              "-volume.minFreeSpace=0",
                              "-s3",
                              "-s3.ip.bind=127.0.0.1",
                              "-s3.port.iceberg=0",
                              "-dir=" + m_folder.path(),
                              "-s3.config=" + identities.fileName(),
                              "-s3.localSocket=" + m_folder.filePath("s3.sock"),
                              "-filer.localSocket=" + m_folder.filePath("filer.sock")};
        std::list<QTcpServer> reserved;
        for (const char* option :
             {"master.port", "master.port.grpc", "volume.port", "volume.port.grpc", "filer.port",
              "filer.port.grpc", "s3.port.grpc", "s3.port"}) {
            reserved.emplace_back().listen(QHostAddress::LocalHost);
            arguments << QStringLiteral("-%1=%2").arg(option).arg(reserved.back().serverPort());
        }
        m_endpoint = "http://127.0.0.1:" + std::to_string(reserved.back().serverPort());
        reserved.clear();

        QProcessEnvironment environment; // Neither the user's keys nor their own settings.
        environment.insert("HOME", m_folder.path());
        m_process.setProcessEnvironment(environment);
        m_process.setWorkingDirectory(m_folder.path());
        m_process.setProcessChannelMode(QProcess::MergedChannels);
        m_process.setStandardOutputFile(m_folder.filePath("log"));
#ifdef Q_OS_LINUX
        m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
        m_process.start(program(), arguments);
        waitUntilWritable();
    }
    S3Server(const S3Server&) = delete;
    ~S3Server()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    [[nodiscard]] const std::string& endpoint() const
    {
        return m_endpoint;
    }
    [[nodiscard]] load::S3Location location(std::string root = {}) const
    {
        return {"lake", std::move(root), m_endpoint, {}, load::S3Credentials{keyId, secretKey}};
    }

private:
    void waitUntilWritable()
    {
        load::S3Client client(location(), {.attempts = 1});
        const Cancellation never;
        for (const QDeadlineTimer deadline(120'000);; QThread::msleep(100)) {
            try {
                client.send({.method = "PUT", .expected = {409}}, never);
                client.send({.method = "PUT", .key = "ready", .body = "yes"}, never);
                return;
            } catch (const SqlError& error) {
                if (!deadline.hasExpired() && !m_process.waitForFinished(0))
                    continue;
                QFile log(m_folder.filePath("log"));
                log.open(QIODevice::ReadOnly);
                throw std::runtime_error(error.message + "\n" + log.readAll().toStdString());
            }
        }
    }

    QTemporaryDir m_folder;
    QProcess m_process;
    std::string m_endpoint;
};

} // namespace freshet::test
