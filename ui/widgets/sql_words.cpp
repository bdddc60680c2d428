#include "ui/widgets/sql_words.h"

#include "engine/base/text.h"
#include "engine/monitor/snapshot.h"

#include <algorithm>

namespace freshet::ui {
namespace {

constexpr const char* reservedWords =
    "ALL ALTER AND ANY AS ASOF BETWEEN BY CASE CAST CHECK COLUMN CONNECT CONSTRAINT CREATE CROSS "
    "CURRENT CURRENT_DATE CURRENT_TIME CURRENT_TIMESTAMP CURRENT_USER DELETE DISTINCT DROP ELSE "
    "EXCEPT EXISTS FALSE FETCH FOR FROM FULL GRANT GROUP HAVING ILIKE IN INNER INSERT INTERSECT "
    "INTERVAL INTO IS JOIN LATERAL LEFT LIKE LIMIT LOCALTIME LOCALTIMESTAMP MINUS NATURAL NOT NULL "
    "OF OFFSET ON OR ORDER PIVOT QUALIFY REGEXP REVOKE RIGHT RLIKE ROW ROWS SAMPLE SELECT SET SOME "
    "START TABLE TABLESAMPLE THEN TO TOP TRUE TRY_CAST UNION UNIQUE UNPIVOT UPDATE USING VALUES "
    "WHEN WHERE WITH";

constexpr const char* otherWords =
    "ADD ARRAY ASC AUTO BEGIN BIGINT BINARY BOOLEAN CALL CLONE CLUSTER COMMENT COMMIT COPY CUBE "
    "DATABASE DATABASES DATE DECIMAL DEFAULT DESC DESCRIBE DOUBLE DOWNSTREAM DYNAMIC END EXCLUDE "
    "EXPLAIN EXTERNAL FILE FILE_FORMAT FIRST FLOAT FOLLOWING FORMAT FROZEN FUNCTION GROUPING IF "
    "INCREMENTAL INITIALIZE INT INTEGER LAST LIST MATCHED MERGE NULLS NUMBER OBJECT ON_CREATE "
    "ON_SCHEDULE OUTER OVER PARTITION PIPE PRECEDING PRIMARY PUT RANGE RECURSIVE REFRESH "
    "REFRESH_MODE REMOVE RENAME REPLACE RESUME RETURNS ROLE ROLLBACK ROLLUP SCHEMA SCHEMAS "
    "SEQUENCE "
    "SESSION SHOW STAGE STRING SUSPEND SWAP TABLES TARGET_LAG TEMPORARY TIME TIMESTAMP "
    "TIMESTAMP_LTZ TIMESTAMP_NTZ TIMESTAMP_TZ TRANSACTION TRANSIENT TRUNCATE UNBOUNDED UNDROP "
    "UNSET "
    "USE VARCHAR VARIANT VIEW VIEWS WAREHOUSE WAREHOUSES WITHIN";

QStringList sortedWords(const QString& text)
{
    QStringList words = text.split(' ');
    words.sort();
    return words;
}

} // namespace

const QStringList& sqlKeywords()
{
    static const QStringList words = sortedWords(QString(reservedWords) + ' ' + otherWords);
    return words;
}

bool isSqlKeyword(const QString& word)
{
    return std::binary_search(sqlKeywords().begin(), sqlKeywords().end(), word.toUpper());
}

bool isReservedWord(const QString& word)
{
    static const QStringList words = sortedWords(reservedWords);
    return std::binary_search(words.begin(), words.end(), word.toUpper());
}

QString writtenName(const QString& name)
{
    const std::string text = name.toStdString();
    return QString::fromStdString(isReservedWord(name) ? quoteName(text) : displayName(text));
}

QString writtenPath(const QStringList& names)
{
    QStringList parts;
    for (const QString& name : names) {
        if (!name.isEmpty())
            parts << writtenName(name);
    }
    return parts.join('.');
}

QString writtenPath(const monitor::Object& object)
{
    return writtenPath({QString::fromStdString(object.database),
                        QString::fromStdString(object.schema),
                        QString::fromStdString(object.name)});
}

} // namespace freshet::ui
