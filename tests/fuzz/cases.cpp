#include "tests/fuzz/target.h"

#include <QDirIterator>

#include <set>

namespace freshet::fuzz {

Inputs casesOf(std::initializer_list<std::string_view> kinds)
{
    std::set<std::string> found;
    for (QDirIterator each("sql", {"*.slt"}, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();) {
        QFile file(each.next());
        require(file.open(QIODevice::ReadOnly), "a case file cannot be read");
        for (const QString& record : QString::fromUtf8(file.readAll()).split("\n\n")) {
            const std::string text = record.section("\n----", 0, 0).toStdString();
            std::string_view rest = text;
            std::string_view head = takeLine(rest);
            while (head.starts_with('#'))
                head = takeLine(rest);
            if (std::ranges::count(kinds, head.substr(0, head.find(' '))) > 0)
                found.emplace(rest);
        }
    }
    require(!found.empty(), "there are no case files: run this in the folder tests");
    return {found.begin(), found.end()};
}

} // namespace freshet::fuzz
