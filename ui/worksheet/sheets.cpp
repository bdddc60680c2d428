#include "ui/worksheet/sheets.h"

#include "ui/theme/theme.h"
#include "ui/widgets/sql_highlighter.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPlainTextDocumentLayout>
#include <QSaveFile>
#include <QStandardPaths>

#include <algorithm>

namespace freshet::ui {
namespace {

constexpr std::chrono::milliseconds saveDelay(500);
constexpr int formatVersion = 1;

// The temporary sample is thrown away, but what the user wrote for it is not.
QString fileFor(const Source& source)
{
    if (!source.folder.isEmpty())
        return source.folder + "/worksheets.json";
    const QString data = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    return source.sample ? data + "/sample-worksheets.json" : QString();
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// Gives the cause of a failure.
std::optional<QString> write(const QString& path, const QJsonObject& content, bool keepOld)
{
    if (keepOld) {
        QString aside = path + ".damaged";
        while (QFile::exists(aside))
            aside += '~';
        if (QFile old(path); old.exists() && !old.rename(aside))
            return old.errorString();
    }
    QFileInfo(path).dir().mkpath(".");
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return file.errorString();
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner); // It may hold credentials.
    file.write(QJsonDocument(content).toJson());
    return file.commit() ? std::nullopt : std::optional(file.errorString());
}

} // namespace

Sheets::Sheets(Session& session, const QString& previous)
    : m_session(session), m_file(fileFor(session.source()))
{
    m_writer.setMaxThreadCount(1);
    m_saveDelay.setSingleShot(true);
    connect(&m_saveDelay, &QTimer::timeout, this, &Sheets::save);
    if (!m_file.isEmpty() && session.state() != Session::State::Closed)
        claimFile(previous);
    load();
    if (m_sheets.isEmpty())
        add(session.source().sample ? QString::fromUtf8(contentsOf(":/sample/tour.sql")) : "");
    m_saveDelay.stop();
}

Sheets::~Sheets()
{
    if (m_saveDelay.isActive())
        save();
    m_writer.waitForDone();
}

// Windows on one workspace would overwrite each other's tabs, so a second has worksheets-2.json.
// The lock lies elsewhere, since the workspace's folder may have to be empty or absent.
void Sheets::claimFile(const QString& previous)
{
    const QFileInfo first(m_file);
    const QString folder = first.dir().exists() ? first.dir().canonicalPath() : first.path();
    if (previous.startsWith(first.dir().filePath(first.baseName())))
        m_file = previous;
    for (int number = 2;; ++number) {
        const QByteArray key = (folder + '/' + QFileInfo(m_file).fileName()).toUtf8();
        const QByteArray hash = QCryptographicHash::hash(key, QCryptographicHash::Sha1).toHex();
        m_claim.emplace(QDir::temp().filePath("freshet-" + QString::fromLatin1(hash) + ".lock"));
        m_claim->setStaleLockTime(0); // It lasts as long as its process.
        if (m_claim->tryLock(0) || m_claim->error() != QLockFile::LockFailedError)
            return;
        m_file = first.dir().filePath(QString("%1-%2.json").arg(first.baseName()).arg(number));
    }
}

bool Sheets::anyIsBusy() const
{
    return std::ranges::any_of(m_sheets, [](const Sheet* sheet) {
        return sheet->runner->isRunning() || sheet->runner->inTransaction();
    });
}

Sheet* Sheets::append(const QString& title, const QString& text, std::optional<SqlContext> context)
{
    auto* sheet = new Sheet;
    sheet->setParent(this);
    sheet->title = title;
    sheet->document = new QTextDocument(sheet);
    sheet->document->setDocumentLayout(new QPlainTextDocumentLayout(sheet->document));
    sheet->document->setDefaultFont(monospaceFont());
    sheet->document->setPlainText(text);
    sheet->highlighter = new SqlHighlighter(sheet->document);
    sheet->runner = new Runner(m_session, std::move(context), sheet);
    connect(sheet->document, &QTextDocument::contentsChanged, this, &Sheets::saveSoon);
    connect(sheet->runner, &Runner::ran, this, &Sheets::saveSoon);
    connect(sheet->runner, &Runner::changed, this, &Sheets::changed);
    m_sheets << sheet;
    return sheet;
}

void Sheets::add(const QString& text, const QString& title)
{
    QString name = title;
    for (int number = 1; name.isEmpty(); ++number) {
        if (const QString free = tr("Query %1").arg(number);
            std::ranges::count(m_sheets, free, &Sheet::title) == 0)
            name = free;
    }
    setCurrent(*append(name, text, m_current ? m_current->runner->context() : std::nullopt));
}

void Sheets::remove(Sheet& sheet)
{
    const qsizetype index = m_sheets.indexOf(&sheet);
    emit removing(&sheet);
    m_sheets.removeAt(index);
    if (m_sheets.isEmpty())
        add();
    else
        setCurrent(m_current == &sheet ? *m_sheets.value(index, m_sheets.last()) : *m_current);
    delete &sheet;
}

void Sheets::rename(Sheet& sheet, const QString& title)
{
    sheet.title = title;
    saveSoon();
    emit changed();
}

void Sheets::move(int from, int to)
{
    m_sheets.move(from, to);
    saveSoon();
}

void Sheets::setCurrent(Sheet& sheet)
{
    m_current = &sheet;
    saveSoon();
    emit changed();
}

// Nothing is written in a workspace that has not opened.
void Sheets::saveSoon()
{
    if (!m_saveDelay.isActive() && !m_file.isEmpty() && m_session.state() == Session::State::Open)
        m_saveDelay.start(saveDelay);
}

void Sheets::load()
{
    if (!QFile::exists(m_file))
        return;
    const QJsonObject content = QJsonDocument::fromJson(contentsOf(m_file)).object();
    m_fileIsDamaged = content["version"] != formatVersion;
    const QJsonArray sheets = m_fileIsDamaged ? QJsonArray() : content["sheets"].toArray();
    for (const auto& entry : sheets) {
        const QJsonValue saved = entry;
        const SqlContext context{saved["database"].toString(), saved["schema"].toString(),
                                 saved["warehouse"].toString()};
        m_current = append(saved["title"].toString(), saved["text"].toString(),
                           context == SqlContext() ? std::nullopt : std::optional(context));
        m_current->cursor = saved["cursor"].toInt();
    }
    m_current = m_sheets.value(content["current"].toInt(), m_current);
}

void Sheets::save()
{
    QJsonArray sheets;
    for (const Sheet* sheet : std::as_const(m_sheets)) {
        const SqlContext context = sheet->runner->context().value_or(SqlContext());
        sheets << QJsonObject{{"title", sheet->title},    {"text", exactText(*sheet->document)},
                              {"cursor", sheet->cursor},  {"database", context.database},
                              {"schema", context.schema}, {"warehouse", context.warehouse}};
    }
    const QJsonObject content{
        {"version", formatVersion}, {"current", m_sheets.indexOf(m_current)}, {"sheets", sheets}};
    m_writer.start([this, content] {
        const auto cause = write(m_file, content, m_fileIsDamaged);
        m_fileIsDamaged = m_fileIsDamaged && cause;
        if (cause)
            QMetaObject::invokeMethod(this, [this, cause] { emit saveFailed({*cause, m_file}); });
    });
}

} // namespace freshet::ui
