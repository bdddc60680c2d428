// A map by object id whose copies share their entries, a page of neighbouring ids at a time. Every
// commit copies a few of these, so a copy must not cost as much as there are objects.
#pragma once

#include "engine/storage/table.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <memory>
#include <vector>

namespace freshet::catalog {

// Any change ends the life of iterators and references. Hold the original while changing a copy:
// a page that no other map holds is changed in place, without a lock.
template <typename T>
class IdMap {
public:
    using Entry = std::pair<ObjectId, T>;

private:
    using Entries = std::vector<Entry>;
    struct Page {
        std::int64_t number = 0;
        std::shared_ptr<Entries> entries; // In order of id, and never empty.
    };

public:
    class Iterator {
    public:
        // NOLINTBEGIN(readability-identifier-naming): the standard library looks for these names.
        using value_type = Entry;
        using difference_type = std::ptrdiff_t;
        // NOLINTEND(readability-identifier-naming)

        Iterator() = default;
        explicit Iterator(const Page* page) : m_page(page) {}

        const Entry& operator*() const { return (*m_page->entries)[m_index]; }
        Iterator& operator++()
        {
            if (++m_index == m_page->entries->size())
                *this = Iterator(m_page + 1);
            return *this;
        }
        Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const Page* m_page = nullptr;
        std::size_t m_index = 0;
    };

    // In order of id.
    [[nodiscard]] Iterator begin() const { return Iterator(m_pages.data()); }
    [[nodiscard]] Iterator end() const { return Iterator(m_pages.data() + m_pages.size()); }
    [[nodiscard]] std::size_t size() const { return m_size; }

    // Null if there is none.
    [[nodiscard]] const T* find(ObjectId id) const
    {
        const Entries* entries = entriesOf(pageOf(id));
        if (!entries)
            return nullptr;
        const auto place = placeOf(*entries, id);
        return place != entries->end() && place->first == id ? &place->second : nullptr;
    }
    [[nodiscard]] bool contains(ObjectId id) const { return find(id) != nullptr; }

    // The ids that were added, erased or given a value that is not the `same`, in order.
    template <typename Same = std::equal_to<>>
    [[nodiscard]] std::vector<ObjectId> changedSince(const IdMap& earlier, Same same = {}) const
    {
        std::vector<ObjectId> changed;
        forUnshared(earlier, [&](ObjectId id, const T& value) {
            if (const T* old = earlier.find(id); !old || !same(*old, value))
                changed.push_back(id);
        });
        earlier.forUnshared(*this, [&](ObjectId id, const T&) {
            if (!contains(id))
                changed.push_back(id);
        });
        std::ranges::sort(changed);
        return changed;
    }

    T& operator[](ObjectId id)
    {
        Entries& entries = *ownPage(pageOf(id))->entries;
        auto place = placeOf(entries, id);
        if (place == entries.end() || place->first != id) {
            place = entries.emplace(place, id, T());
            ++m_size;
        }
        return place->second;
    }
    void erase(ObjectId id)
    {
        if (!contains(id))
            return;
        const auto page = ownPage(pageOf(id));
        page->entries->erase(placeOf(*page->entries, id));
        --m_size;
        if (page->entries->empty())
            m_pages.erase(page);
    }

private:
    static constexpr int pageBits = 6;

    static std::int64_t pageOf(ObjectId id) { return static_cast<std::int64_t>(id) >> pageBits; }
    static auto placeOf(auto& entries, ObjectId id)
    {
        return std::ranges::lower_bound(entries, id, {}, &Entry::first);
    }

    [[nodiscard]] const Entries* entriesOf(std::int64_t number) const
    {
        const auto page = std::ranges::lower_bound(m_pages, number, {}, &Page::number);
        return page != m_pages.end() && page->number == number ? page->entries.get() : nullptr;
    }
    auto ownPage(std::int64_t number)
    {
        auto page = std::ranges::lower_bound(m_pages, number, {}, &Page::number);
        if (page == m_pages.end() || page->number != number)
            page = m_pages.insert(page, {number, std::make_shared<Entries>()});
        else if (page->entries.use_count() > 1)
            page->entries = std::make_shared<Entries>(*page->entries);
        return page;
    }
    void forUnshared(const IdMap& other, const auto& visit) const
    {
        for (const Page& page : m_pages) {
            if (page.entries.get() == other.entriesOf(page.number))
                continue;
            for (const auto& [id, value] : *page.entries)
                visit(id, value);
        }
    }

    std::vector<Page> m_pages;
    std::size_t m_size = 0;
};

} // namespace freshet::catalog
