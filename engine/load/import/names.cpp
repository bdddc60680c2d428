#include "engine/load/import/names.h"

#include "engine/base/text.h"
#include "engine/load/store/folder_store.h"
#include "engine/sql/parser.h"

#include <QString>

#include <map>
#include <set>

namespace freshet::load::importing {
namespace {

constexpr qsizetype longestName = 120;

// Whether SELECT name FROM t reads a column of that name.
bool readsAsColumn(const std::string& name)
{
    // Snowflake reserves these too, or takes them for functions.
    static const std::set<std::string_view> others{
        "CONSTRAINT",   "CURRENT",   "CURRENT_DATE", "CURRENT_TIME", "CURRENT_TIMESTAMP",
        "CURRENT_USER", "FOLLOWING", "INCREMENT",    "LOCALTIME",    "LOCALTIMESTAMP",
        "TRIGGER",      "WHEN",      "WHENEVER"};
    try {
        return !others.contains(name) && sql::parseExpression(name)->as<sql::ColumnRef>();
    } catch (const SqlError&) {
        return false;
    }
}

QString withoutAccents(QChar letter)
{
    static const std::map<char16_t, const char*> whole{{u'Ł', "L"}, {u'Ø', "O"},  {u'Đ', "D"},
                                                       {u'Ð', "D"}, {u'Æ', "AE"}, {u'Œ', "OE"},
                                                       {u'Þ', "TH"}};
    if (const auto found = whole.find(letter.unicode()); found != whole.end())
        return found->second;
    return letter.script() == QChar::Script_Latin
               ? QString(letter).normalized(QString::NormalizationForm_D).left(1)
               : QString(letter);
}

} // namespace

std::string plainName(const std::string& header)
{
    QString text = QString::fromStdString(header).replace(u'µ', u'u');
    text = text.normalized(QString::NormalizationForm_KC).toUpper();
    QString words;
    for (const QChar c : text.replace('%', " PCT ").replace('#', " NUM ")) {
        if (c.isLetterOrNumber() || c.isMark() || c.isSurrogate())
            words += withoutAccents(c);
        else
            words += ' ';
    }
    const std::string name =
        words.simplified().left(longestName).trimmed().replace(' ', '_').toStdString();
    if (!name.empty() && isDigit(name[0]))
        return "_" + name;
    return name.empty() || displayName(name) != name || readsAsColumn(name) ? name : name + "_";
}

std::string tableNameFor(const std::string& file)
{
    std::filesystem::path name = pathFromText(file).filename();
    if (name.extension() == ".gz" || name.extension() == ".zst" || name.extension() == ".zip")
        name = name.stem();
    const std::string plain = plainName(pathText(name.stem()));
    return plain.empty() ? "IMPORTED" : plain;
}

std::vector<std::string> columnNames(const std::vector<std::string>& headers)
{
    std::vector<std::string> names;
    for (const std::string& header : headers)
        names.push_back(plainName(header));
    // A made-up name must not take that of a later column.
    std::set<std::string> written(names.begin(), names.end());
    std::set<std::string> given;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (!names[i].empty() && given.insert(names[i]).second)
            continue;
        const std::string base = names[i].empty() ? "C" + std::to_string(i + 1) : names[i];
        names[i] = base;
        for (int copy = 2; !written.insert(names[i]).second; ++copy)
            names[i] = base + (base.ends_with('_') ? "" : "_") + std::to_string(copy);
    }
    return names;
}

} // namespace freshet::load::importing
