// Folders and buckets: the same contract for both, then what can go wrong with each.
#include "engine/load/store/folder_store.h"
#include "tests/support/checks.h"
#include "tests/support/engine.h"
#include "tests/support/files.h"
#include "tests/support/s3_server.h"
#include "tests/support/scripted_server.h"

#include <QTest>

using namespace freshet;
using namespace freshet::load;
using namespace std::chrono_literals;
using test::failureOf;
using test::httpAnswer;
using test::writeFile;

#define REQUIRE_SERVER()                                                                           \
    if (!m_server)                                                                                 \
    QSKIP("This needs SeaweedFS: put weed on the PATH, or install micromamba for ./dev test.")

namespace {

const Cancellation never;

void put(const FileStore& store, const std::string& key, std::string_view bytes)
{
    const auto writer = store.create(key, never);
    writer->write(bytes);
    writer->commit();
}

QStringList keys(const FileStore& store, std::string_view prefix = {})
{
    QStringList found;
    for (const StoredFile& file : store.list(prefix, never))
        found << QString::fromStdString(file.key);
    return found;
}

std::shared_ptr<FileStore> storeAt(const test::ScriptedServer& server, std::size_t partBytes = 100)
{
    return s3Store({"lake", "", server.endpoint(), "", S3Credentials{"KEYID", "SECRET", "TOKEN"}},
                   {.attempts = 3, .firstPause = 1ms, .partBytes = partBytes});
}

std::string emptyListing()
{
    return httpAnswer(200, "<ListBucketResult></ListBucketResult>");
}

std::string range(const std::string& span, const std::string& etag, const std::string& bytes)
{
    return httpAnswer(206, bytes, "Content-Range: bytes " + span + "\r\nETag: " + etag + "\r\n");
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private:
    std::optional<test::S3Server> m_server;
    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] std::filesystem::path folder() const { return m_folder->path().toStdU16String(); }

private slots:
    void initTestCase()
    {
        if (!test::S3Server::program().isEmpty())
            m_server.emplace();
        QVERIFY2(m_server || qEnvironmentVariableIsEmpty("FRESHET_REQUIRE_S3"),
                 "FRESHET_REQUIRE_S3 is set, but SeaweedFS's weed is not on the PATH.");
    }
    void cleanupTestCase() { m_server.reset(); }

    void init()
    {
        m_folder.emplace();
        for (const QString& name : QProcessEnvironment::systemEnvironment().keys()) {
            if (name.startsWith("AWS_"))
                qunsetenv(qPrintable(name));
        }
        test::keepOffline();
        qputenv("AWS_CONFIG_FILE", m_folder->filePath("config").toUtf8());
        qputenv("AWS_SHARED_CREDENTIALS_FILE", m_folder->filePath("credentials").toUtf8());
    }

    void keepsFiles_data()
    {
        QTest::addColumn<bool>("bucket");
        QTest::newRow("folder") << false;
        QTest::newRow("bucket") << true;
    }
    void keepsFiles()
    {
        QFETCH(bool, bucket);
        if (bucket) {
            REQUIRE_SERVER();
        }
        const auto store = bucket ? s3Store(m_server->location("files/"), {.keysPerPage = 2})
                                  : folderStore(folder() / "new");
        QCOMPARE(keys(*store), QStringList());
        const QStringList names{"a b+c%20=&#,;@$!'(x)~.csv", "feb/x", "jan.csv", "january/1/b.csv",
                                "żółć/數據.csv"};
        for (const QString& name : names)
            put(*store, name.toStdString(), name.toStdString() + '\0' + "end");
        QCOMPARE(keys(*store), names);
        QCOMPARE(keys(*store, "jan"), names.mid(2, 2));
        QCOMPARE(keys(*store, "a b+"), names.mid(0, 1));
        for (const StoredFile& file : store->list("", never)) {
            QCOMPARE(readAll(*store->open(file.key, never)), file.key + '\0' + "end");
            QCOMPARE(file.size, std::ssize(file.key) + 4);
            QVERIFY(store->find(file.key, never) == file);
            QVERIFY(std::chrono::abs(Clock().now() - file.modified) < 10min);
        }

        const StoredFile before = store->find("feb/x", never).value();
        put(*store, "feb/x", "");
        const StoredFile after = store->find("feb/x", never).value();
        QVERIFY(after.etag != before.etag);
        QCOMPARE(store->checksum(after, never), "d41d8cd98f00b204e9800998ecf8427e");
        QCOMPARE(readAll(*store->open("feb/x", never)), "");

        auto abandoned = store->create("feb/y", never);
        abandoned->write("half");
        QCOMPARE(keys(*store, "feb/"), QStringList{"feb/x"});
        abandoned.reset();
        store->remove("feb/x", never);
        store->remove("feb/x", never);
        QCOMPARE(keys(*store, "feb/"), QStringList());
        QVERIFY(!store->find("feb/x", never));
        VERIFY_HAS(failureOf([&] { (void)store->open("feb/x", never); }), "feb/x");
    }

    void folderKeepsWithinItsRoot()
    {
        const auto store = folderStore(folder() / "root");
        put(*store, "inside", "mine");
        writeFile(m_folder->filePath("outside"), "theirs");
        std::filesystem::create_symlink(folder() / "outside", folder() / "root/link");
        std::filesystem::create_directory_symlink(folder(), folder() / "root/up");
        std::filesystem::create_symlink("inside", folder() / "root/near");
        for (const std::string& key : std::vector<std::string>{
                 "../outside", "a/../../outside", pathText(folder() / "outside"), "up/outside"}) {
            VERIFY_HAS(failureOf([&] { (void)store->open(key, never); }), "leads outside");
            VERIFY_HAS(failureOf([&] { put(*store, key, "x"); }), "leads outside");
            VERIFY_HAS(failureOf([&] { store->remove(key, never); }), "leads outside");
            VERIFY_HAS(failureOf([&] { keys(*store, key); }), "leads outside");
        }
        QCOMPARE(keys(*store), QStringList({"inside", "link", "near", "up"}));
        QCOMPARE(readAll(*store->open("near", never)), "mine");
        VERIFY_HAS(failureOf([&] { (void)store->open("link", never); }), "leads outside");
        store->remove("link", never);
        QCOMPARE(readAll(*openLocalFile(folder() / "outside", never)), "theirs");
    }

    void largeFileTravelsInParts()
    {
        REQUIRE_SERVER();
        const auto store = s3Store(m_server->location("large/"), {.partBytes = 5 << 20});
        std::string bytes;
        for (int i = 0; bytes.size() < (11 << 20); ++i)
            bytes += std::to_string(i) + std::string(100, '\n');
        put(*store, "file", bytes);
        QVERIFY(store->find("file", never)->etag.ends_with("-3"));
        QVERIFY(readAll(*store->open("file", never)) == bytes);

        store->create("abandoned", never)->write(bytes);
        QCOMPARE(keys(*store), QStringList{"file"});
        S3Client client(m_server->location(), {});
        QCOMPARE(xmlField(client.send({.query = {{"uploads", ""}}}, never).body, "UploadId"), "");
    }

    void keysComeFromTheStageThenVariablesThenFiles()
    {
        REQUIRE_SERVER();
        S3Location location = m_server->location();
        location.credentials.reset();
        const auto list = [&] { return failureOf([&] { keys(*s3Store(location), "ready"); }); };
        VERIFY_HAS(list(), "No keys were found");
        qputenv("AWS_PROFILE", "work");
        VERIFY_HAS(list(), "no AWS profile work");
        writeFile(m_folder->filePath("config"), "[profile work]\nsso_session = office\n");
        VERIFY_HAS(list(), "export-credentials");
        writeFile(m_folder->filePath("credentials"),
                  QByteArray("[default]\r\naws_access_key_id=other\r\n[work]\r\n# Mine\r\n"
                             "aws_access_key_id = ") +
                      test::S3Server::keyId +
                      "\r\naws_secret_access_key = " + test::S3Server::secretKey + "\r\n");
        QCOMPARE(list(), "");
        qputenv("AWS_ACCESS_KEY_ID", test::S3Server::keyId);
        qputenv("AWS_SECRET_ACCESS_KEY", "wrong");
        VERIFY_HAS(list(), "SignatureDoesNotMatch");
        VERIFY_HAS(list(), "The keys come from AWS_ACCESS_KEY_ID");
        location = m_server->location();
        QCOMPARE(list(), "");
        location.bucket = "pond";
        VERIFY_HAS(list(), "NoSuchBucket");
    }

    void stageCopyAndPipeWorkOnABucket()
    {
        REQUIRE_SERVER();
        const auto bucket = s3Store(m_server->location("sql/"));
        test::Engine engine;
        const auto stage = [&](const std::string& secret) {
            engine.run("CREATE OR REPLACE STAGE lake URL = 's3://lake/sql/' ENDPOINT = '" +
                       m_server->endpoint() + "' CREDENTIALS = (AWS_KEY_ID = '" +
                       test::S3Server::keyId + "' AWS_SECRET_KEY = '" + secret + "')");
        };
        const auto value = [&](const std::string& sql) { return engine.run(sql).at(0).at(0); };
        stage("wrong-secret");
        VERIFY_HAS(engine.execute("LIST @lake").failure.value().description,
                   "SignatureDoesNotMatch");
        stage(test::S3Server::secretKey);
        put(*bucket, "old/a b+c.csv", "1\n2\n");
        QCOMPARE(value("LIST @lake"), "s3://lake/sql/old/a b+c.csv");

        engine.run("CREATE TABLE t (n INT)");
        engine.run("COPY INTO t FROM @lake/old/");
        engine.run("COPY INTO t FROM @lake/old/");
        QCOMPARE(value("SELECT SUM(n) FROM t"), "3");
        engine.run("COPY INTO @lake/out/ FROM t FILE_FORMAT = (TYPE = PARQUET) HEADER = TRUE");
        engine.run("COPY INTO t FROM @lake/out/ FILE_FORMAT = (TYPE = PARQUET) "
                   "MATCH_BY_COLUMN_NAME = CASE_INSENSITIVE PURGE = TRUE");
        QCOMPARE(value("SELECT SUM(n) FROM t"), "6");
        QCOMPARE(keys(*bucket, "out/"), QStringList());

        engine.run("CREATE PIPE p AUTO_INGEST = TRUE AS COPY INTO t FROM @lake/new/");
        for (const char* key : {"new/1.csv", "new/2.csv"}) {
            put(*bucket, key, "10\n");
            engine.run("CALL SYSTEM$WAIT(2, 'MINUTES')");
            engine.restart();
        }
        QCOMPARE(value("SELECT SUM(n) FROM t"), "26");

        engine.close();
        for (const auto& entry : std::filesystem::recursive_directory_iterator(engine.folder())) {
            if (!entry.is_regular_file() ||
                pathText(entry.path()).find("/secrets") != std::string::npos)
                continue;
            const std::string bytes = readAll(*openLocalFile(entry.path(), never));
            for (const char* secret : {test::S3Server::secretKey, "wrong-secret"})
                QVERIFY2(bytes.find(secret) == std::string::npos, pathText(entry.path()).c_str());
        }
    }

    void endpointAndRegionComeFromTheProfile()
    {
        writeFile(m_folder->filePath("config"),
                  "[default]\nregion = eu-west-3\nservices = local\n[services local]\n"
                  "s3 =\n  endpoint_url = http://127.0.0.1:1\nsqs =\n  endpoint_url = x\n");
        qunsetenv("AWS_ENDPOINT_URL_S3");
        const AwsSettings settings = awsSettings({"lake"});
        QCOMPARE(settings.endpoint, "http://127.0.0.1:1");
        QCOMPARE(settings.region, "eu-west-3");
    }

    void triesAgainWhileAFailureMayPass()
    {
        const test::ScriptedServer server({httpAnswer(503), "", emptyListing(), httpAnswer(500),
                                           httpAnswer(429), httpAnswer(503)});
        QCOMPARE(keys(*storeAt(server)), QStringList());
        VERIFY_HAS(failureOf([&] { keys(*storeAt(server)); }), "503, after 3 attempts");
    }

    void refusalIsFinalAndHidesTheKeys()
    {
        const test::ScriptedServer server({httpAnswer(
            403, "<Error><Code>Denied</Code><Message>KEYID SECRET TOKEN</Message></Error>")});
        VERIFY_HAS(failureOf([&] { keys(*storeAt(server)); }), "403 Denied (*** *** ***)");
        QCOMPARE(server.requests().size(), 1);
        VERIFY_HAS(server.requests().at(0), "x-amz-security-token: TOKEN");
        QVERIFY(!server.requests().at(0).contains("SECRET"));
    }

    void signsForTheRegionThatTheServerNames()
    {
        const test::ScriptedServer server(
            {httpAnswer(301, "", "x-amz-bucket-region: eu-west-3\r\n"), emptyListing()});
        QCOMPARE(keys(*storeAt(server)), QStringList());
        VERIFY_HAS(server.requests().at(1), "/eu-west-3/s3/aws4_request");
    }

    void brokenDownloadResumesButNeverJoinsVersions()
    {
        std::string cut = range("2-3/4", "1", "cd");
        cut.pop_back();
        const test::ScriptedServer server({range("0-1/4", "1", "ab"), cut,
                                           range("2-3/4", "1", "cd"), range("0-1/4", "1", "ab"),
                                           range("2-3/4", "2", "CD")});
        const auto read = [&] { return readAll(*storeAt(server, 2)->open("a", never)); };
        QCOMPARE(read(), "abcd");
        VERIFY_HAS(failureOf(read), "changed while it was being read");
    }

    void anotherKindOfServerIsNotAnEmptyBucket()
    {
        const test::ScriptedServer server({httpAnswer(200, "<html>Welcome</html>")});
        VERIFY_HAS(failureOf([&] { keys(*storeAt(server)); }), "not that of an S3 server");
    }

    void silentServerCanBeCancelled()
    {
        const test::ScriptedServer server({});
        Cancellation soon;
        soon.setTimeout(50ms);
        VERIFY_HAS(failureOf([&] { (void)storeAt(server)->list("", soon); }), "timeout");
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "store_test.moc"
