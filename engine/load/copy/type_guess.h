// The narrowest type that holds every value seen, without changing any.
#pragma once

#include "engine/base/conversion.h"

namespace freshet::load {

class TypeGuess {
public:
    // `settings` have been through withInputFormats().
    explicit TypeGuess(const Settings& settings);

    void addText(std::string_view text);
    void addJson(std::string_view value);
    void addType(const Type& type);
    // Text, if there has been no value.
    [[nodiscard]] Type type() const { return m_type.is(TypeKind::Null) ? types::text : m_type; }

private:
    [[nodiscard]] Type temporalOrText(std::string_view text) const;

    Type m_type;
    std::vector<std::pair<Type, Converter>> m_formats; // Those that are not AUTO.
};

} // namespace freshet::load
