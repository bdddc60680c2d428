#include "tests/fuzz/target.h"
#include "tests/support/case_file.h"

#include <QDirIterator>

#include <set>

namespace freshet::fuzz {

Inputs casesOf(std::initializer_list<std::string_view> kinds)
{
    std::set<std::string> found;
    for (QDirIterator each("sql", {"*.slt"}, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();) {
        for (const test::Record& record : test::readRecords(each.next())) {
            if (std::ranges::count(kinds, record.lines[0].section(' ', 0, 0).toStdString()) > 0)
                found.insert(record.lines.mid(1).join('\n').section("\n----", 0, 0).toStdString());
        }
    }
    require(!found.empty(), "there are no case files: run this in the folder tests");
    return {found.begin(), found.end()};
}

} // namespace freshet::fuzz
