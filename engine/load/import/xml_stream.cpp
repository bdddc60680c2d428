#include "engine/load/import/xml_stream.h"

#include "engine/base/error.h"

#include <fmt/format.h>

namespace freshet::load::importing {

XmlStream::XmlStream(const Archive& archive, std::string part)
    : m_part(std::move(part)), m_input(archive.open(m_part))
{
}

QXmlStreamReader::TokenType XmlStream::nextToken()
{
    for (;;) {
        const QXmlStreamReader::TokenType token = m_xml.readNext();
        if (token != QXmlStreamReader::Invalid && token != QXmlStreamReader::DTD)
            return token;
        QByteArray bytes(1 << 16, Qt::Uninitialized);
        const bool hungry = m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError;
        bytes.resize(hungry ? static_cast<qsizetype>(m_input->read({bytes.data(), 1 << 16})) : 0);
        if (bytes.isEmpty()) {
            throw SqlError(ErrorCode::BadData,
                           fmt::format("the workbook is damaged in its part {}", m_part), {},
                           "Open it in a spreadsheet, and save it again.");
        }
        m_xml.addData(bytes);
    }
}

bool XmlStream::next()
{
    while (!m_ended) {
        const QXmlStreamReader::TokenType token = nextToken();
        if (token == QXmlStreamReader::StartElement) {
            ++m_depth;
            return true;
        }
        if (token == QXmlStreamReader::EndElement) {
            m_ended = --m_depth == 0;
            if (m_ended)
                (void)readAll(*m_input); // Only at its end is the part's checksum compared.
            return true;
        }
    }
    return false;
}

bool XmlStream::starts(QStringView name) const
{
    return m_xml.isStartElement() && m_xml.name() == name;
}

bool XmlStream::ends(QStringView name) const
{
    return m_xml.isEndElement() && m_xml.name() == name;
}

QString XmlStream::attribute(QStringView name) const
{
    const QXmlStreamAttributes attributes = m_xml.attributes();
    for (const QXmlStreamAttribute& attribute : attributes) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

QString XmlStream::text()
{
    QString text;
    for (const int depth = m_depth; m_depth >= depth;) {
        const QXmlStreamReader::TokenType token = nextToken();
        if (token == QXmlStreamReader::Characters)
            text += m_xml.text();
        m_depth += token == QXmlStreamReader::StartElement ? 1
                   : token == QXmlStreamReader::EndElement ? -1
                                                           : 0;
    }
    return text;
}

std::string XmlStream::richText()
{
    QString runs;
    for (const int depth = m_depth; m_depth >= depth && next();) {
        if (starts(u"t"))
            runs += text();
        else if (starts(u"rPh"))
            (void)text();
    }
    return unescaped(std::move(runs));
}

std::string unescaped(QString text)
{
    for (qsizetype at = 0; (at = text.indexOf(u"_x", at)) >= 0; ++at) {
        bool isHex = false;
        const ushort code = QStringView(text).mid(at + 2, 4).toUShort(&isHex, 16);
        if (isHex && QStringView(text).mid(at + 6, 1) == u"_")
            text.replace(at, 7, QChar(code));
    }
    return text.replace("\r\n", "\n").toStdString();
}

} // namespace freshet::load::importing
