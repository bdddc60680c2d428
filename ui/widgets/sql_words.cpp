#include "ui/widgets/sql_words.h"

#include "engine/base/text.h"
#include "engine/monitor/snapshot.h"

#include <QRegularExpression>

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
    "ACCESS ADD AFTER ALERT ALERTS APPEND_ONLY ARRAY ASC AT AUTO AUTOINCREMENT BEFORE BEGIN "
    "BIGINT BINARY BOOLEAN BREAK CALL CALLER CHANGES CLONE CLOSE CLUSTER COMMENT COMMIT CONTINUE "
    "COPY CUBE CURSOR DATABASE DATABASES DATE DECIMAL DECLARE DEFAULT DESC DESCRIBE DO DOUBLE "
    "DOWNSTREAM DYNAMIC ELSEIF END EVENT EXCEPTION EXCLUDE EXECUTE EXIT EXPLAIN EXTERNAL FILE "
    "FILE_FORMAT FINALIZE FIRST FLOAT FOLLOWING FOREIGN FORMAT FROZEN FUNCTION GROUPING HYBRID "
    "ICEBERG IF IMMEDIATE INCREMENTAL INDEX INITIALIZE INSERT_ONLY INT INTEGER INTEGRATION KEY "
    "LANGUAGE LAST LET LIST LOOP MASKING MATCHED MATERIALIZED MERGE NOTIFICATION NULLS NUMBER "
    "OBJECT ON_CREATE ON_SCHEDULE OPEN OTHER OUTER OVER OWNER PARTITION PIPE POLICY PRECEDING "
    "PRIMARY PROCEDURE PROCEDURES PUT RAISE RANGE RECURSIVE REFERENCES REFRESH REFRESH_MODE "
    "REMOVE RENAME REPEAT REPLACE RESULTSET RESUME RETURN RETURNS REVERSE ROLE ROLLBACK ROLLUP "
    "SCHEDULE SCHEMA SCHEMAS SECRET SECURE SEQUENCE SESSION SHOW SQL SQLCODE SQLERRM SQLFOUND "
    "SQLNOTFOUND SQLROWCOUNT SQLSTATE STAGE STREAM STREAMS STRING SUSPEND SWAP TABLES TAG "
    "TARGET_LAG TASK TASKS TEMPORARY TIME TIMESTAMP TIMESTAMP_LTZ TIMESTAMP_NTZ TIMESTAMP_TZ "
    "TRANSACTION TRANSIENT TRUNCATE UNBOUNDED UNDROP UNSET UNTIL USE VARCHAR VARIANT VIEW VIEWS "
    "VOLUME WAREHOUSE WAREHOUSES WHILE WITHIN";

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

bool leadsToBody(const QString& word)
{
    return word.compare(u"AS", Qt::CaseInsensitive) == 0 ||
           word.compare(u"IMMEDIATE", Qt::CaseInsensitive) == 0;
}

QString nameMeantBy(const QString& typed)
{
    static const QRegularExpression plain("^[A-Za-z_][A-Za-z0-9_$]*$");
    if (typed.size() > 2 && typed.startsWith('"') && typed.endsWith('"'))
        return typed.mid(1, typed.size() - 2).replace("\"\"", "\"");
    return plain.match(typed).hasMatch() ? typed.toUpper() : typed;
}

QString writtenText(const QString& text)
{
    return QString::fromStdString(quoteText(text.toStdString()));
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
