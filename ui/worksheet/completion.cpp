#include "ui/worksheet/completion.h"

#include "engine/base/text.h"
#include "engine/plan/functions/function_table.h"
#include "engine/sql/splitter.h"
#include "ui/widgets/sql_words.h"
#include "ui/widgets/wording.h"

#include <QSet>

#include <algorithm>

namespace freshet::ui {
namespace {

using monitor::Kind;
using monitor::Object;

constexpr std::size_t mostSuggestions = 200;

struct Word {
    enum class Kind { Bare, Quoted, Other };

    Kind kind = Kind::Other;
    QString text; // A name as the catalog holds it.
    int begin = 0;
    int end = 0;

    [[nodiscard]] bool isName() const
    {
        return kind == Kind::Quoted || (kind == Kind::Bare && !isReservedWord(text));
    }
    [[nodiscard]] bool is(const char* word) const { return kind != Kind::Quoted && text == word; }
};

// Those of the statement around the cursor, and nothing inside a comment or a string that is no
// body of code. The lexer would refuse text that is half written.
std::optional<std::vector<Word>> wordsAround(const QString& text, int cursor)
{
    const std::string bytes = text.toStdString();
    sql::RegionScanner scanner;
    std::vector<Word> words;
    int at = 0;
    for (std::string_view rest = bytes; !rest.empty();) {
        const auto [region, piece] = scanner.next(rest);
        rest.remove_prefix(piece.size());
        const int begin = at;
        for (const char c : piece) // A character of four bytes is two in UTF-16.
            at += isContinuationByte(c) ? 0 : (static_cast<unsigned char>(c) >= 0xF0 ? 2 : 1);
        const QString written = text.mid(begin, at - begin);
        const bool inert = region == sql::Region::Comment || region == sql::Region::Quoted;
        if (inert && begin < cursor && cursor <= at) {
            const bool body = piece.starts_with("$$") && cursor >= begin + 2 && !words.empty() &&
                              leadsToBody(words.back().text);
            const int end = scanner.isOpen() ? at : at - 2;
            if (!body || cursor > end)
                return {};
            return wordsAround(QString(begin + 2, ' ') + text.mid(begin + 2, end - begin - 2),
                               cursor);
        }
        if (region == sql::Region::Semicolon && begin >= cursor)
            break;
        if (region == sql::Region::Semicolon)
            words.clear();
        else if (piece[0] == '"')
            words.push_back({Word::Kind::Quoted, written.mid(1, written.size() - 2), begin, at});
        else if (region == sql::Region::Code && (isLetter(piece[0]) || piece[0] == '_'))
            words.push_back({Word::Kind::Bare, written.toUpper(), begin, at});
        else if (region == sql::Region::Code || region == sql::Region::Quoted)
            words.push_back({Word::Kind::Other, written, begin, at});
    }
    return words;
}

class Suggester {
public:
    Suggester(const Vocabulary& vocabulary, std::vector<Word> words, QString prefix)
        : m_vocabulary(vocabulary), m_words(std::move(words)), m_prefix(std::move(prefix))
    {
    }

    // The names of whatever `path` could name the container of.
    void addMembers(const QStringList& path)
    {
        for (const auto& [alias, relation] : relationsMentioned()) {
            if (path == QStringList{alias})
                return addColumns(*relation);
        }
        if (const Object* relation = relationAt(path))
            addColumns(*relation);
        const QStringList inDatabase = QStringList{m_vocabulary.context.database} + path;
        addObjects([&](const Object& o) { return placeOf(o) == path || placeOf(o) == inDatabase; },
                   false);
    }

    void addRelations()
    {
        const QString& database = m_vocabulary.context.database;
        addObjects([&](const Object& o) { return o.hasRows() && isHere(o); });
        addObjects([&](const Object& o) { return o.hasRows() && qs(o.database) == database; });
        addObjects(
            [&](const Object& o) { return o.kind == Kind::Schema && qs(o.database) == database; });
        addKind(Kind::Database);
        addObjects([&](const Object& o) { return o.hasRows() && !m_prefix.isEmpty(); });
    }

    void addKind(Kind kind)
    {
        addObjects([&](const Object& object) { return object.kind == kind; });
    }

    void addExpressions()
    {
        static const std::vector<std::string> functions = plan::functionNames();
        for (const auto& mention : relationsMentioned())
            addColumns(*mention.second);
        addKeywords(true);
        for (const std::string& name : functions)
            add({qs(name), qs(name), Wording::look(Kind::Function).word, "function"});
        addKeywords(false);
        addObjects([&](const Object& o) { return !o.schema.empty() && isHere(o); });
    }

    void addSyntax()
    {
        addKeywords(true);
        addKeywords(false);
    }

    // Names that start with the prefix come before those where it starts a later word.
    std::vector<Suggestion> take()
    {
        std::stable_partition(m_found.begin(), m_found.end(), [&](const Suggestion& found) {
            return found.name.startsWith(m_prefix, Qt::CaseInsensitive);
        });
        m_found.resize(std::min(m_found.size(), mostSuggestions));
        return std::move(m_found);
    }

private:
    static QStringList placeOf(const Object& object)
    {
        QStringList path{qs(object.database), qs(object.schema)};
        path.removeAll(QString());
        return path;
    }

    [[nodiscard]] bool isHere(const Object& object) const
    {
        const SqlContext& context = m_vocabulary.context;
        return qs(object.database) == context.database && qs(object.schema) == context.schema;
    }

    [[nodiscard]] const Object* relationAt(QStringList path) const
    {
        if (path.size() == 1)
            path.prepend(m_vocabulary.context.schema);
        if (path.size() == 2)
            path.prepend(m_vocabulary.context.database);
        const std::string name = path.takeLast().toStdString();
        const auto& objects = m_vocabulary.snapshot.objects();
        const auto found = std::ranges::find_if(objects, [&](const Object& object) {
            return object.name == name && object.hasRows() && placeOf(object) == path;
        });
        return found == objects.end() ? nullptr : &*found;
    }

    // Each by its alias, or else by its name.
    [[nodiscard]] std::vector<std::pair<QString, const Object*>> relationsMentioned() const
    {
        const auto word = [&](std::size_t i) { return i < m_words.size() ? m_words[i] : Word(); };
        std::vector<std::pair<QString, const Object*>> found;
        for (std::size_t i = 0; i < m_words.size(); ++i) {
            if (!word(i).isName())
                continue;
            QStringList path{word(i).text};
            for (; word(i + 1).is(".") && word(i + 2).isName(); i += 2)
                path << word(i + 2).text;
            const Word alias = word(word(i + 1).is("AS") ? i + 2 : i + 1);
            if (const Object* relation = relationAt(path))
                found.emplace_back(alias.isName() ? alias.text : path.last(), relation);
        }
        return found;
    }

    void addKeywords(bool reserved)
    {
        for (const QString& keyword : sqlKeywords()) {
            if (isReservedWord(keyword) == reserved)
                add({keyword, keyword, {}, "keyword"});
        }
    }

    void addColumns(const Object& relation)
    {
        for (const monitor::ColumnInfo& column : m_vocabulary.columnsOf(relation))
            add({qs(column.name), writtenName(qs(column.name)), qs(column.type), "column"});
    }

    template <class Wanted>
    void addObjects(Wanted wanted, bool qualify = true)
    {
        const auto first = std::ssize(m_found);
        for (const Object& object : m_vocabulary.snapshot.objects()) {
            if (!fits(qs(object.name)) || !wanted(object))
                continue;
            QStringList path = qualify && !isHere(object) ? placeOf(object) : QStringList();
            if (path.value(0) == m_vocabulary.context.database && !path.isEmpty())
                path.removeFirst();
            const Look look = Wording::look(object.kind, object.variety);
            add({qs(object.name), writtenPath(path + QStringList{qs(object.name)}),
                 path.isEmpty() ? look.word : path.join('.'), look.icon});
        }
        std::ranges::sort(m_found.begin() + first, m_found.end(), {}, &Suggestion::name);
    }

    [[nodiscard]] bool fits(const QString& name) const
    {
        return name.startsWith(m_prefix, Qt::CaseInsensitive) ||
               (m_prefix.size() > 2 && name.contains('_' + m_prefix, Qt::CaseInsensitive));
    }

    void add(Suggestion suggestion)
    {
        if (!fits(suggestion.name) || m_seen.contains(suggestion.insertion))
            return;
        m_seen.insert(suggestion.insertion);
        if (m_prefix != m_prefix.toUpper() && !suggestion.insertion.contains('"'))
            suggestion.insertion = suggestion.insertion.toLower();
        m_found.push_back(std::move(suggestion));
    }

    const Vocabulary& m_vocabulary;
    std::vector<Word> m_words;
    QString m_prefix;
    std::vector<Suggestion> m_found;
    QSet<QString> m_seen;
};

} // namespace

Completion complete(const QString& text, int cursor, const Vocabulary& vocabulary)
{
    const auto words = wordsAround(text, cursor);
    if (!words)
        return {cursor};
    std::vector<Word> before;
    std::ranges::copy_if(*words, std::back_inserter(before),
                         [&](const Word& word) { return word.begin < cursor; });
    const auto last = [&] { return before.empty() ? Word() : before.back(); };
    const auto pop = [&] {
        Word word = last();
        before.resize(before.size() - (before.empty() ? 0 : 1));
        return word;
    };

    const bool inWord = last().kind == Word::Kind::Bare && last().end >= cursor;
    const int start = inWord ? pop().begin : cursor;
    const QString prefix = text.mid(start, cursor - start);
    QStringList path;
    while (last().is(".")) {
        pop();
        path.prepend(pop().text);
    }
    const Word lead = pop();
    const auto leads = [&](std::initializer_list<const char*> keywords) {
        return std::ranges::any_of(keywords, [&](const char* word) { return lead.is(word); });
    };

    Suggester suggester(vocabulary, *words, prefix);
    if (!path.isEmpty())
        suggester.addMembers(path);
    else if (leads({"FROM", "JOIN", "INTO", "UPDATE", "TABLE", "VIEW", "CLONE"}))
        suggester.addRelations();
    else if (lead.is("WAREHOUSE") || (lead.is("=") && last().is("WAREHOUSE")))
        suggester.addKind(Kind::Warehouse);
    else if (leads({"DATABASE", "SCHEMA", "STREAM", "TASK", "ALERT", "PIPE", "PROCEDURE"}))
        suggester.addKind(monitor::kindOfCode(lead.text.toStdString()).value());
    else if (leads({"CALL", "AFTER"}))
        suggester.addKind(lead.is("CALL") ? Kind::Procedure : Kind::Task);
    else if (lead.text.isEmpty() || lead.is(")") || (lead.isName() && !isSqlKeyword(lead.text)))
        suggester.addSyntax();
    else
        suggester.addExpressions();

    Completion completion{start, suggester.take()};
    // An alias is a new name, and a word that is whole needs no help: Enter must start a new line.
    const bool whole = std::ranges::any_of(completion.suggestions, [&](const Suggestion& found) {
        return found.insertion.compare(prefix, Qt::CaseInsensitive) == 0;
    });
    completion.welcome = (prefix.size() > 1 || !path.isEmpty()) && !lead.is("AS") && !whole;
    return completion;
}

} // namespace freshet::ui
