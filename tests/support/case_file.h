// Cuts a case file of tests/sql into its records.
#pragma once

#include <QFile>
#include <QStringList>

#include <vector>

namespace freshet::test {

struct Record {
    int line = 0;
    QStringList lines;
};

[[nodiscard]] inline std::vector<Record> readRecords(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    std::vector<Record> records(1);
    int number = 0;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n')) {
        Record& record = records.back();
        ++number;
        if (line.trimmed().isEmpty() && !record.lines.isEmpty()) {
            records.emplace_back();
        } else if (!line.trimmed().isEmpty() &&
                   (!record.lines.isEmpty() || !line.startsWith('#'))) {
            record.line = record.lines.isEmpty() ? number : record.line;
            record.lines << line;
        }
    }
    std::erase_if(records, [](const Record& record) { return record.lines.isEmpty(); });
    return records;
}

} // namespace freshet::test
