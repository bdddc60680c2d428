// Prints replies in the chosen format, each as soon as it is given.
#pragma once

#include "engine/client/connection.h"

#include <cstdint>

namespace freshet::app {

enum class Format : std::uint8_t { Table, Csv, Json, JsonLines };

// These raise std::system_error when the text cannot be written, as on a full disk.
void printOutput(std::string_view text);
void printDiagnostic(std::string_view text);
void printNotice(std::string_view text);

class Printer {
public:
    explicit Printer(Format format) : m_format(format) {}

    // `file` is where the statement came from, or empty.
    void print(const client::Reply& reply, std::string_view file = {});
    // Closes the output. Nothing is printed afterwards.
    void finish();

private:
    Format m_format;
    bool m_hasPrinted = false;
};

} // namespace freshet::app
