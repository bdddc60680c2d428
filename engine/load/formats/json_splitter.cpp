// Finds where each document ends, by its brackets and quotes alone. Parsing comes later.
#include "engine/base/text.h"
#include "engine/load/formats/splitter.h"

#include <algorithm>

namespace freshet::load {
namespace {

class JsonSplitter : public Splitter {
public:
    explicit JsonSplitter(const FileFormat& format)
        : m_stripsArray(format.stripOuterArray), m_multiLine(format.multiLine)
    {
    }

    std::size_t split(RecordBlock& block, bool last) override
    {
        m_text = block.text;
        std::size_t at = 0;
        while (at < m_text.size()) {
            if (passes(m_text[at])) {
                ++at;
                continue;
            }
            const std::size_t end = documentEnd(at);
            if (end == m_text.size() && !last)
                return at;
            add(block, at, end);
            at = end;
        }
        if (last && m_inArray) {
            throw SqlError(ErrorCode::BadJson, "Error parsing JSON: incomplete array value", {},
                           "The file ends before its outer array does. Check that it is whole.");
        }
        return at;
    }

private:
    // Takes what stands between documents.
    bool passes(char c)
    {
        m_line += c == '\n' ? 1 : 0;
        if (m_stripsArray && c == (m_inArray ? ']' : '[')) {
            m_inArray = !m_inArray;
            return true;
        }
        return isSpace(c) || c == ',';
    }

    void add(RecordBlock& block, std::size_t begin, std::size_t end)
    {
        const std::string_view text = trimmed(m_text.substr(begin, end - begin));
        const auto offset = static_cast<std::uint32_t>(begin);
        Record record{m_line, offset, static_cast<std::uint32_t>(begin + text.size()),
                      static_cast<std::uint32_t>(block.fields.size()), 1};
        if (!m_multiLine && text.find('\n') != std::string_view::npos) {
            record.fault = &block.faults.emplace_back(
                Fault{{ErrorCode::BadJson,
                       "Error parsing JSON: the document spans several lines",
                       {},
                       "Set MULTI_LINE = TRUE."},
                      offset});
        }
        m_line += std::ranges::count(m_text.substr(begin, end - begin), '\n');
        block.fields.push_back({text, offset});
        block.records.push_back(record);
    }

    // At the closing quote, or at the end of the line if there is none.
    [[nodiscard]] std::size_t stringEnd(std::size_t at) const
    {
        const char quote = m_text[at];
        for (++at; at < m_text.size() && m_text[at] != quote && m_text[at] != '\n'; ++at) {
            if (m_text[at] == '\\' && at + 1 < m_text.size() && m_text[at + 1] != '\n')
                ++at;
        }
        return at;
    }

    [[nodiscard]] std::size_t documentEnd(std::size_t at) const
    {
        const char first = m_text[at];
        if (first == '{' || first == '[')
            return containerEnd(at);
        if (first == '"' || first == '\'')
            return std::min(stringEnd(at) + 1, m_text.size());
        // Outside an array a bare value has its line to itself, so that prose or CSV is one error.
        return std::min(m_text.find_first_of(m_inArray ? ",]\n" : "\n", at), m_text.size());
    }

    // A document that is left open ends where a line starts one that cannot be part of it.
    [[nodiscard]] std::size_t containerEnd(std::size_t at) const
    {
        std::string open;
        char previous = 0;
        for (; at < m_text.size(); ++at) {
            const char c = m_text[at];
            if (c == '"' || c == '\'') {
                at = stringEnd(at);
                at -= at < m_text.size() && m_text[at] == '\n' ? 1 : 0;
            } else if (c == '{' || c == '[') {
                const bool expected = open.empty() || previous == ':' || previous == '[' ||
                                      (previous == ',' && open.back() == '[');
                if (!expected && m_text[at - 1] == '\n')
                    return at;
                open += c;
            } else if (c == '}' || c == ']') {
                open.pop_back();
                if (open.empty())
                    return at + 1;
            }
            previous = isSpace(c) ? previous : c;
        }
        return m_text.size();
    }

    const bool m_stripsArray;
    const bool m_multiLine;
    bool m_inArray = false;
    std::string_view m_text;
};

} // namespace

std::unique_ptr<Splitter> jsonSplitter(const FileFormat& format)
{
    return std::make_unique<JsonSplitter>(format);
}

} // namespace freshet::load
