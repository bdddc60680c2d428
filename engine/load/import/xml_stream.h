// The elements of one part of a workbook, read as it is unpacked.
#pragma once

#include "engine/load/import/archive.h"

#include <QXmlStreamReader>

namespace freshet::load::importing {

// Names are compared without their prefixes. Malformed XML raises BadData.
class XmlStream {
public:
    XmlStream(const Archive& archive, std::string part);

    // Moves to the start or end of the next element. False at the end of the part.
    bool next();
    [[nodiscard]] bool starts(QStringView name) const;
    [[nodiscard]] bool ends(QStringView name) const;
    [[nodiscard]] QString attribute(QStringView name) const;

    // From an element's start to its end: the text of a plain one, and of a string that may come in
    // runs, with a reading aid for its characters.
    [[nodiscard]] QString text();
    [[nodiscard]] std::string richText();

private:
    QXmlStreamReader::TokenType nextToken();

    std::string m_part;
    std::unique_ptr<ByteReader> m_input;
    QXmlStreamReader m_xml;
    int m_depth = 0;
    bool m_ended = false;
};

// Excel writes a carriage return as _x000D_.
[[nodiscard]] std::string unescaped(QString text);

} // namespace freshet::load::importing
