// What the table functions share through which DuckDB reads rows held in this process.
#pragma once

#include "engine/storage/vectors.h"

#include <map>

namespace freshet::storage {

template <typename T>
void destroy(void* data)
{
    delete static_cast<T*>(data);
}

// The sources on offer, each under the id that a query gives its table function.
template <typename Source>
class Offers {
public:
    using Pointer = std::shared_ptr<const Source>;

    [[nodiscard]] static std::int64_t add(Source source)
    {
        const std::lock_guard lock(m_mutex);
        m_sources[++m_lastId] = std::make_shared<const Source>(std::move(source));
        return m_lastId;
    }

    static void remove(std::int64_t id)
    {
        const std::lock_guard lock(m_mutex);
        m_sources.erase(id);
    }

    // Makes the source that the call names its bind data, a Pointer. Without one, fails the call.
    [[nodiscard]] static Pointer bind(duckdb_bind_info info)
    {
        const Handle<duckdb_value, duckdb_destroy_value> id(duckdb_bind_get_parameter(info, 0));
        const std::lock_guard lock(m_mutex);
        const auto found = m_sources.find(duckdb_get_int64(id.get()));
        if (found == m_sources.end()) {
            duckdb_bind_set_error(info, "these rows are no longer held");
            return nullptr;
        }
        duckdb_bind_set_bind_data(info, new Pointer(found->second), destroy<Pointer>);
        return found->second;
    }

private:
    static inline std::mutex m_mutex;
    static inline std::map<std::int64_t, Pointer> m_sources;
    static inline std::int64_t m_lastId = 0;
};

// Its one argument is the id of an offer.
struct TableFunction {
    const char* name;
    duckdb_table_function_bind_t bind;
    duckdb_table_function_init_t start;
    duckdb_table_function_t produce;
    bool choosesColumns = false;

    void addTo(Link& link) const
    {
        const Handle<duckdb_table_function, duckdb_destroy_table_function> function(
            duckdb_create_table_function());
        duckdb_table_function_set_name(function.get(), name);
        duckdb_table_function_add_parameter(function.get(),
                                            logicalType(types::bigint, Width::Narrow).get());
        duckdb_table_function_supports_projection_pushdown(function.get(), choosesColumns);
        duckdb_table_function_set_bind(function.get(), bind);
        duckdb_table_function_set_init(function.get(), start);
        duckdb_table_function_set_function(function.get(), produce);
        if (duckdb_register_table_function(link.handle(), function.get()) != DuckDBSuccess)
            throw SqlError(ErrorCode::Internal, std::string("cannot register ") + name);
    }
};

} // namespace freshet::storage
