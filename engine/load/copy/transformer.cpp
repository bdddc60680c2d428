#include "engine/load/copy/transformer.h"

#include "engine/base/json.h"
#include "engine/plan/executor.h"
#include "engine/plan/sql_writer.h"
#include "engine/plan/traverse.h"
#include "engine/storage/duck.h"
#include "engine/storage/row_stream.h"

#include <algorithm>

namespace freshet::load {
namespace {

using storage::PackedRows;

// Each costs a query. Later failures of a piece are only counted.
constexpr std::size_t failuresExplained = 20;

bool isFaultOfRow(const SqlError& error)
{
    const int code = static_cast<int>(error.code);
    return error.code == ErrorCode::InvalidValue || (code >= 100'000 && code < 200'000);
}

// DuckDB's TRY takes neither.
bool canBeTried(const plan::ExprPtr& value)
{
    return !plan::findNode(value, [](const plan::Expr& node) {
        return plan::isVolatile(node) || node.as<plan::Subquery>();
    });
}

} // namespace

class Transformer::Run {
public:
    Run(const Transformer& transformer, std::vector<Piece>& pieces)
        : m_transformer(transformer), m_values(transformer.m_transformation.values),
          m_source(transformer.m_transformation.source), m_target(transformer.m_target),
          m_link(transformer.m_store.link(&transformer.m_cancellation))
    {
        for (Piece& piece : pieces) {
            for (std::size_t row = 0; row < piece.records.size(); ++row)
                m_inputs.push_back({&piece, piece.rows.get(), row, piece.records[row]});
            m_held.push_back(piece.rows);
            piece.records.clear();
            piece.rows =
                piece.block ? std::make_shared<PackedRows>(PackedRows{m_values.size()}) : nullptr;
        }
    }

    void run() { convert(m_inputs, false); }

private:
    struct Input {
        Piece* piece;
        const PackedRows* rows;
        std::size_t row;
        std::uint32_t record;
        bool fails = false;
    };
    using Inputs = std::span<Input>;

    // The values for each input that is not known to fail.
    std::vector<Row> evaluate(Inputs inputs, const std::vector<plan::ExprPtr>& values, bool wide)
    {
        auto rows = std::make_shared<PackedRows>(PackedRows{m_source.size()});
        for (const Input& input : inputs) {
            const auto* first = &input.rows->values[input.row * rows->width];
            if (!input.fails)
                rows->values.insert(rows->values.end(), first, first + rows->width);
        }
        if (rows->values.empty())
            return {};
        std::vector<Type> types;
        std::ranges::transform(m_source, std::back_inserter(types), &plan::Column::type);
        const storage::RowStream stream(types, storage::Width::Wide, {rows});
        plan::Definitions outputs;
        for (const plan::ExprPtr& value : values)
            outputs.add(value);
        const plan::PlanPtr plan =
            plan::project(plan::scanRelation(stream.sql(), m_source), std::move(outputs));
        return wide ? m_link->query(plan::writeSql(plan, storage::Width::Wide, m_target.now))
                    : plan::execute(*m_link, plan, m_target.now);
    }

    template <typename Work>
    static std::optional<SqlError> faultOf(const Work& work)
    {
        try {
            work();
            return {};
        } catch (const SqlError& error) {
            if (!isFaultOfRow(error))
                throw;
            return error;
        }
    }

    // One query finds most failing rows. Halving finds those that it cannot.
    void convert(Inputs inputs, bool marked)
    {
        std::vector<Row> results;
        if (faultOf([&] { results = evaluate(inputs, m_values, false); })) {
            if (!marked) {
                (void)faultOf([&] { markFailures(inputs); });
                return convert(inputs, true);
            }
            if (inputs.size() > 1) {
                convert(inputs.first(inputs.size() / 2), true);
                return convert(inputs.subspan(inputs.size() / 2), true);
            }
            inputs[0].fails = true;
        }
        std::size_t next = 0;
        for (const Input& input : inputs) {
            if (input.fails)
                rejectFailed(input);
            else
                add(input, results.at(next++));
        }
    }

    void markFailures(Inputs inputs)
    {
        std::vector<plan::ExprPtr> failures;
        for (const plan::ExprPtr& value : m_values) {
            if (canBeTried(value))
                failures.push_back(plan::call(types::boolean, "TRY(hash({0})) IS NULL", {value}));
        }
        const std::vector<Row> marks = evaluate(inputs, {plan::anyOf(failures)}, true);
        for (std::size_t i = 0; i < inputs.size(); ++i)
            inputs[i].fails = marks.at(i)[0] == Value(true);
    }

    void add(const Input& input, const Row& values)
    {
        PackedRows& rows = *input.piece->rows;
        const std::size_t before = rows.values.size();
        for (std::size_t i = 0; i < values.size(); ++i) {
            const ValueReader& reader = m_transformer.m_readers[i];
            const bool read = reader.read(values[i], rows);
            if (!read || (m_target.slots[i].notNull && rows.values.back().isNull())) {
                rows.values.resize(before);
                if (countError(input, m_target.errorsKept))
                    explain(input, i,
                            read ? nullRefused(m_target.slots[i]) : reader.failure(values[i]),
                            read ? Value() : values[i]);
                return;
            }
        }
        input.piece->records.push_back(input.record);
    }

    // Whether it is also to be explained.
    static bool countError(const Input& input, std::size_t limit)
    {
        ++input.piece->errorsSeen;
        const std::vector<LoadError>& errors = input.piece->errors;
        return errors.size() < limit || input.piece->block->firstRow + input.record < errors[0].row;
    }

    void rejectFailed(Input input)
    {
        if (!countError(input, std::min(m_target.errorsKept, failuresExplained)))
            return;
        input.fails = false;
        for (std::size_t i = 0; i < m_values.size(); ++i) {
            if (const auto error = faultOf([&] {
                    (void)evaluate({&input, 1}, {m_values[i]}, false);
                }))
                return explain(input, i, *error, {});
        }
        explain(input, 0, {ErrorCode::BadData, "the transformation failed on this row"}, {});
    }

    // The error points at the first field that the value reads.
    void explain(const Input& input, std::size_t column, SqlError error, const Value& value) const
    {
        const RecordBlock& block = *input.piece->block;
        const RecordInFile at{m_target.format, block, block.records[input.record]};
        const plan::ColumnSet read = plan::freeColumns(m_values[column]);
        std::size_t field = 0;
        while (field < m_source.size() && !read.contains(m_source[field].id))
            ++field;
        const bool isField = m_target.format.type == FileType::Csv &&
                             field < at.record.fieldCount &&
                             field + plan::fileMetadata.size() < m_source.size();
        std::vector<LoadError>& errors = input.piece->errors;
        const bool first = errors.empty() || at.row() < errors[0].row;
        if (const auto* text = std::get_if<std::string>(&value); text && first) {
            const bool isJson = m_values[column]->type.isSemiStructured();
            error.hint =
                valueHint(at, isJson ? json::toText(*text) : *text, m_target.slots[column].type,
                          isField ? std::optional(field) : std::nullopt);
        } else if (isField && first && error.code != ErrorCode::NullField &&
                   error.message.find("' is not recognized") != std::string::npos) {
            error.hint =
                valueHint(at, block.fieldsOf(at.record)[field].text, m_values[column]->type, field);
        }
        errors.insert(std::ranges::upper_bound(errors, at.row(), {}, &LoadError::row),
                      located(error, at,
                              isField ? block.fieldsOf(at.record)[field].offset : at.record.begin,
                              m_target.slots[column].label));
    }

    const Transformer& m_transformer;
    const std::vector<plan::ExprPtr>& m_values;
    const plan::Columns& m_source;
    const Decoding& m_target;
    catalog::Lease m_link;
    std::vector<storage::PackedRowsPtr> m_held;
    std::vector<Input> m_inputs;
};

Transformer::Transformer(catalog::Store& store, plan::Transformation transformation,
                         Decoding target, const Cancellation& cancellation)
    : m_store(store), m_transformation(std::move(transformation)), m_target(std::move(target)),
      m_cancellation(cancellation)
{
    for (std::size_t i = 0; i < m_target.slots.size(); ++i) {
        m_readers.emplace_back(m_transformation.values[i]->type, m_target.slots[i].type,
                               m_target.format, m_target.settings, m_target.truncates);
    }
}

void Transformer::transform(std::vector<Piece>& pieces) const
{
    Run(*this, pieces).run();
}

} // namespace freshet::load
