// Holds a value whose type is only declared here, so that changing the type compiles only its
// users.
#pragma once

#include <concepts>
#include <memory>
#include <variant>

namespace freshet::catalog {

// Copies share the value, which never changes: assign a new one instead.
template <typename T>
class Apart {
public:
    Apart() : Apart(T()) {}
    template <std::same_as<T> Value>
    Apart(Value value) : m_value(std::make_shared<const T>(std::move(value)))
    {
    }

    [[nodiscard]] const T& operator*() const { return *m_value; }
    [[nodiscard]] const T* operator->() const { return m_value.get(); }

private:
    std::shared_ptr<const T> m_value;
};

// As std::get_if, whether T is held apart or not.
template <typename T, typename... Ts>
[[nodiscard]] const T* heldIn(const std::variant<Ts...>& variant)
{
    if constexpr ((std::is_same_v<Apart<T>, Ts> || ...)) {
        const auto* held = std::get_if<Apart<T>>(&variant);
        return held ? held->operator->() : nullptr;
    } else {
        return std::get_if<T>(&variant);
    }
}

} // namespace freshet::catalog
