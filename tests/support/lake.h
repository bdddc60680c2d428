// A workspace with the external volume LAKE, in a folder of its own.
#pragma once

#include "tests/support/engine.h"

#include <QDirIterator>

#include <algorithm>

namespace freshet::test {

class Lake : public Engine {
public:
    Lake()
    {
        run("ALTER ACCOUNT SET BUCKET_FOLDERS = ('s3://lake' = '" + root().toStdString() + "')");
        run("CREATE EXTERNAL VOLUME lake STORAGE_LOCATIONS = ((NAME = 'main' STORAGE_PROVIDER = "
            "'S3' STORAGE_BASE_URL = 's3://lake/'))");
        run("ALTER ACCOUNT SET EXTERNAL_VOLUME = 'lake'");
        run("CREATE CATALOG INTEGRATION files CATALOG_SOURCE = OBJECT_STORE TABLE_FORMAT = ICEBERG "
            "ENABLED = TRUE");
    }

    [[nodiscard]] QString root() const { return m_volume.filePath("lake"); }

    std::string location(const std::string& table)
    {
        return run("SELECT PARSE_JSON(SYSTEM$GET_ICEBERG_TABLE_INFORMATION('" + table +
                   "')):metadataLocation::STRING")[0][0];
    }

    // The size of each file in the volume whose name matches.
    [[nodiscard]] std::map<QString, qint64> files(const QString& pattern = "*") const
    {
        std::map<QString, qint64> sizes;
        for (QDirIterator it(root(), {pattern}, QDir::Files, QDirIterator::Subdirectories);
             it.hasNext();) {
            const QFileInfo file(it.next());
            sizes[file.filePath()] = file.size();
        }
        return sizes;
    }

private:
    QTemporaryDir m_volume;
};

} // namespace freshet::test
