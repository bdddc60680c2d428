#include "engine/load/import/workbook.h"

#include "engine/base/text.h"
#include "engine/load/import/xml_stream.h"

#include <QDir>
#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace freshet::load::importing {
namespace {

using Kind = CellStyle::Kind;

struct Link {
    QString id;
    QString type;
    std::string part;
};

// The parts that one part refers to. The package's own part has no name.
std::vector<Link> linksOf(const Archive& archive, const std::string& part)
{
    const std::size_t name = part.rfind('/') + 1;
    const std::string folder = part.substr(0, name);
    std::vector<Link> links;
    for (XmlStream xml(archive, folder + "_rels/" + part.substr(name) + ".rels"); xml.next();) {
        if (!xml.starts(u"Relationship"))
            continue;
        const QString target = xml.attribute(u"Target");
        const QString path =
            target.startsWith('/') ? target.mid(1) : QString::fromStdString(folder) + target;
        links.push_back({xml.attribute(u"Id"), xml.attribute(u"Type").section('/', -1),
                         QDir::cleanPath(path).toStdString()});
    }
    return links;
}

std::string partOfType(const std::vector<Link>& links, const QString& type)
{
    const auto found = std::ranges::find(links, type, &Link::type);
    return found == links.end() ? std::string() : found->part;
}

CellStyle builtInStyle(int id)
{
    const auto among = [id](int least, int most) { return id >= least && id <= most; };
    if (id == 46)
        return {Kind::Duration};
    if (among(18, 21) || among(32, 33) || among(45, 47))
        return {Kind::Time};
    return {among(14, 22) || among(27, 36) || among(50, 58) ? Kind::Date : Kind::Number};
}

CellStyle styleOf(const QString& format)
{
    QString codes; // Without literal text, colours and locales.
    for (qsizetype at = 0; at < format.size(); ++at) {
        const QChar c = format[at].toLower();
        if (c == u'"' || c == u'[') {
            const qsizetype end = format.indexOf(c == u'"' ? u'"' : u']', at + 1);
            const QString inside = format.mid(at + 1, end - at - 1).toLower();
            if (c == u'[' && QStringList{"h", "hh", "m", "mm", "s", "ss"}.contains(inside))
                return {Kind::Duration};
            at = end < 0 ? format.size() : end;
        } else if (c == u'\\' || c == u'_' || c == u'*') {
            ++at;
        } else {
            codes += c;
        }
    }
    if (codes.contains('d') || codes.contains('y'))
        return {Kind::Date};
    if (codes.contains('h') || codes.contains('s'))
        return {Kind::Time};
    if (codes.contains('m'))
        return {Kind::Date};
    codes.remove('-').remove(' ');
    const bool padded = codes.size() > 2 && codes.count('0') == codes.size();
    return {Kind::Number, padded ? static_cast<std::size_t>(codes.size()) : 0};
}

std::vector<CellStyle> readStyles(XmlStream xml)
{
    std::map<int, CellStyle> formats;
    std::vector<CellStyle> styles;
    for (bool ofCells = false; xml.next() && !xml.ends(u"cellXfs");) {
        ofCells = ofCells || xml.starts(u"cellXfs");
        if (xml.starts(u"numFmt")) {
            formats[xml.attribute(u"numFmtId").toInt()] = styleOf(xml.attribute(u"formatCode"));
        } else if (ofCells && xml.starts(u"xf")) {
            const int id = xml.attribute(u"numFmtId").toInt();
            styles.push_back(formats.contains(id) ? formats[id] : builtInStyle(id));
        }
    }
    return styles;
}

struct Tab {
    std::string name;
    std::string part;
    bool hidden = false;
};

std::vector<Tab> readTabs(Workbook& workbook)
{
    const Archive& archive = *workbook.archive;
    const std::string main = partOfType(linksOf(archive, ""), "officeDocument");
    if (!main.ends_with(".xml") || main.starts_with("word/") || main.starts_with("ppt/")) {
        throw SqlError(ErrorCode::Unsupported, "the file is an Office document other than .xlsx",
                       {}, "Save its table as .xlsx or as CSV.");
    }
    const std::vector<Link> links = linksOf(archive, main);
    std::vector<Tab> tabs;
    for (XmlStream xml(archive, main); xml.next();) {
        if (xml.starts(u"workbookPr") &&
            QStringList{"1", "true"}.contains(xml.attribute(u"date1904")))
            workbook.from1904 = true;
        if (!xml.starts(u"sheet"))
            continue;
        const auto link = std::ranges::find(links, xml.attribute(u"id"), &Link::id);
        if (link != links.end() && link->type == "worksheet") {
            tabs.push_back({xml.attribute(u"name").toStdString(), link->part,
                            xml.attribute(u"state").endsWith("hidden", Qt::CaseInsensitive)});
        }
    }
    if (const std::string part = partOfType(links, "styles"); archive.has(part))
        workbook.styles = readStyles(XmlStream(archive, part));
    if (const std::string part = partOfType(links, "sharedStrings"); archive.has(part)) {
        for (XmlStream xml(archive, part); xml.next();) {
            if (xml.starts(u"si"))
                workbook.strings.push_back(tidied(xml.richText()));
        }
    }
    return tabs;
}

std::vector<std::string> namesOf(const std::vector<Tab>& tabs)
{
    std::vector<std::string> names;
    std::ranges::transform(tabs, std::back_inserter(names), &Tab::name);
    return names;
}

std::string listed(const std::vector<Tab>& tabs)
{
    std::vector<std::string> names = namesOf(tabs);
    std::ranges::transform(names, names.begin(), quoteText);
    return join(names, ", ");
}

// The visible sheets that look most like tables: notes and covers have one column.
std::vector<Tab> likelyTabs(const std::shared_ptr<const Workbook>& workbook,
                            const std::vector<Tab>& tabs)
{
    std::map<int, std::vector<Tab>> byRank;
    for (const Tab& tab : tabs) {
        const std::vector<SheetRow> rows = openWorksheet(workbook, tab.part, 0)->firstRows(30);
        const auto wide =
            std::ranges::count_if(rows, [](const auto& row) { return row.filled() > 1; });
        byRank[tab.hidden || rows.empty() ? 0 : wide > 1 ? 2 : 1].push_back(tab);
    }
    const auto& [rank, best] = *byRank.rbegin();
    return rank == 0 ? std::vector{best.front()} : best;
}

Tab chooseTab(const std::shared_ptr<const Workbook>& workbook, const std::vector<Tab>& tabs,
              const Options& options, Findings& findings)
{
    if (tabs.empty())
        throw SqlError(ErrorCode::BadData, "the workbook has no sheet of cells");
    if (options.sheet) {
        const QString wanted = QString::fromStdString(*options.sheet).trimmed();
        for (const Tab& tab : tabs) {
            if (wanted.compare(QString::fromStdString(tab.name).trimmed(), Qt::CaseInsensitive) ==
                0)
                return tab;
        }
        throw SqlError(ErrorCode::InvalidValue,
                       "the workbook has no sheet " + quoteText(*options.sheet), {},
                       "Its sheets are " + listed(tabs) + ".");
    }
    const std::vector<Tab> likely = tabs.size() == 1 ? tabs : likelyTabs(workbook, tabs);
    if (likely.size() > 1) {
        findings.questions.push_back(
            {"SHEET", likely[0].name,
             "the workbook has tables on several sheets: " + listed(likely),
             "Choose one, as in SHEET = " + quoteText(likely[0].name) + "."});
    } else if (tabs.size() > 1) {
        findings.notes.push_back(fmt::format("Of the sheets {}, only {} is read.", listed(tabs),
                                             quoteText(likely[0].name)));
    }
    return likely[0];
}

} // namespace

std::unique_ptr<Sheet> openWorkbook(const std::shared_ptr<const Archive>& archive,
                                    const Options& options, Findings& findings)
{
    const auto workbook = std::make_shared<Workbook>(Workbook{archive});
    const std::vector<Tab> tabs = readTabs(*workbook);
    const Tab tab = chooseTab(workbook, tabs, options, findings);
    findings.settings.push_back({"FORMAT", "XLSX"});
    findings.settings.push_back({"SHEET", tab.name, namesOf(tabs)});
    if (options.encoding || options.separator || options.quote)
        findings.notes.emplace_back("ENCODING, SEPARATOR and QUOTE have no effect on a workbook.");
    return openWorksheet(workbook, tab.part, options.skipRows.value_or(0));
}

} // namespace freshet::load::importing
