// What is fuzzed: each parser that Freshet has of its own, behind one function of bytes.
#pragma once

#include "engine/base/error.h"

#include <QCoreApplication>

#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace freshet::fuzz {

using Inputs = std::vector<std::string>;

// `take` may refuse its input by raising SqlError. Any other exception is a finding.
struct Target {
    std::string_view name;
    void (*take)(std::string_view input);
    Inputs (*seeds)();
};

extern const Target sqlTarget;
extern const Target queryTarget;
extern const Target jsonTarget;
extern const Target valuesTarget;
extern const Target recordsTarget;
extern const Target importTarget;
extern const Target icebergTarget;
extern const Target requestsTarget;

inline constexpr const Target* targets[] = {&sqlTarget,     &queryTarget,   &jsonTarget,
                                            &valuesTarget,  &recordsTarget, &importTarget,
                                            &icebergTarget, &requestsTarget};

inline void require(bool holds, const std::string& finding)
{
    if (!holds)
        throw std::logic_error(finding);
}

// False if the work was refused.
template <typename Work>
bool attempt(const Work& work)
try {
    work();
    return true;
} catch (const SqlError& error) {
    require(error.code != ErrorCode::Internal, error.message);
    return false;
}

// Made at its first use. It ends with the application, before the engine's static objects do.
template <typename T>
T& lasting()
{
    static std::optional<T> held;
    if (!held) {
        held.emplace();
        qAddPostRoutine([] { held.reset(); });
        // libFuzzer calls exit(), where the application outlives the statics that T has made.
        (void)std::atexit([] { held.reset(); });
    }
    return *held;
}

// Removes the first line of `input`, which for most targets says how to read the rest.
inline std::string_view takeLine(std::string_view& input)
{
    const std::string_view line = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(input.size(), line.size() + 1));
    return line;
}

// From the case files under the working folder: the records that start with one of these words,
// each without its first line and its expected rows.
[[nodiscard]] Inputs casesOf(std::initializer_list<std::string_view> kinds);

} // namespace freshet::fuzz
