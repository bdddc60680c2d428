// The options of CREATE TASK, and of ALTER TASK ... SET and UNSET.
#include "engine/catalog/access.h"
#include "engine/schedule/recurrence.h"
#include "engine/session/alerts/rules.h"
#include "engine/session/tasks/task_edits.h"
#include "engine/sql/option_text.h"
#include "engine/sql/parser.h"

namespace freshet::session::tasks {
namespace {

using namespace definitions;
using catalog::Kind;
using catalog::Task;
using Form = sql::Option::Form;

class TaskOptions {
public:
    TaskOptions(Context& context, OptionReader& reader) : m_context(context), m_reader(reader)
    {
        takeTiming();
        takeCompute();
        take("CONFIG", &Task::config, [](const sql::Option& option) {
            (void)jsonObjectOf(option);
            return option.value;
        });
        for (const auto& [name, field] : {std::pair("ERROR_INTEGRATION", &Task::errorIntegration),
                                          {"SUCCESS_INTEGRATION", &Task::successIntegration}}) {
            take(name, field, [&](const sql::Option& option) {
                return alerts::outboundIntegration(m_context, option);
            });
        }
        if (const sql::Option* option = reader.take("FINALIZE"))
            finalizes = *option;
        takeSessionParameters();
    }

    std::vector<TaskEdit> edits;
    std::optional<sql::Option> finalizes; // Its name resolves beside the task.
    sql::Options inert;
    Span span; // Of the last option that changes the task.

private:
    // UNSET gives the field its default.
    template <typename Field, typename Read>
    void take(std::string_view name, Field Task::*field, const Read& read)
    {
        if (const sql::Option* option = m_reader.take(name)) {
            const Field value = option->form == Form::None ? Task().*field : Field(read(*option));
            edits.emplace_back([=](Task& task) { task.*field = value; });
            span = option->span;
        }
    }

    using Number = std::function<std::int64_t(const sql::Option&)>;
    using Name = std::function<std::string(const sql::Option&)>;

    static Number between(std::int64_t least, std::int64_t most)
    {
        return [=](const sql::Option& option) { return integerOf(option, least, most); };
    }

    [[nodiscard]] Name nameOf(Kind kind, const char* privilege) const
    {
        return [=, this](const sql::Option& option) {
            const sql::Name name = sql::parseName(option.value, option.valueSpan);
            return m_context.resolver().require(name, kind, privilege)->name;
        };
    }

    void takeTiming()
    {
        constexpr std::int64_t week = 604'800;
        take("SCHEDULE", &Task::schedule, [](const sql::Option& option) {
            (void)schedule::Recurrence::parse(textOf(option), option.valueSpan);
            return option.value;
        });
        take("ALLOW_OVERLAPPING_EXECUTION", &Task::overlap, [](const sql::Option& option) {
            return booleanOf(option) ? Task::Overlap::Children : Task::Overlap::None;
        });
        take("OVERLAP_POLICY", &Task::overlap, [](const sql::Option& option) {
            return static_cast<Task::Overlap>(choiceOf(option, overlapNames));
        });
        take("USER_TASK_TIMEOUT_MS", &Task::timeout, [](const sql::Option& option) {
            const std::int64_t given = integerOf(option, 0, week * 1000);
            return given == 0 ? week * 1000 : given;
        });
        take("STATEMENT_TIMEOUT_IN_SECONDS", &Task::statementTimeout, between(0, week));
        take("SUSPEND_TASK_AFTER_NUM_FAILURES", &Task::failuresToSuspend, between(0, INT32_MAX));
        take("TASK_AUTO_RETRY_ATTEMPTS", &Task::retries, between(0, 30));
        take("USER_TASK_MINIMUM_TRIGGER_INTERVAL_IN_SECONDS", &Task::triggerInterval,
             between(10, week));
    }

    void takeCompute()
    {
        take("WAREHOUSE", &Task::warehouse, nameOf(Kind::Warehouse, catalog::usage));
        take("EXECUTE AS USER", &Task::user, nameOf(Kind::User, "IMPERSONATE"));
        take("SERVERLESS_TASK_MIN_STATEMENT_SIZE", &Task::serverlessSize, warehouseSizeOf);
        inert = m_reader.inert({"USER_TASK_MANAGED_INITIAL_WAREHOUSE_SIZE",
                                "SERVERLESS_TASK_MAX_STATEMENT_SIZE", "TARGET_COMPLETION_INTERVAL"},
                               "a serverless task is always billed at its smallest size");
        for (const sql::Option& option : inert) {
            if (option.form != Form::None && option.name.ends_with("SIZE"))
                (void)warehouseSizeOf(option);
            else if (option.form != Form::None && !schedule::parseInterval(option.value))
                refuseValue(option, "Write '<n> SECONDS', MINUTES or HOURS.");
        }
    }

    void takeSessionParameters()
    {
        const sql::Options given = takeParameters(m_reader);
        if (given.empty())
            return;
        const sql::Option* autocommit = sql::findOption(given, "AUTOCOMMIT");
        if (autocommit && autocommit->form != Form::None && !booleanOf(*autocommit))
            refuseValue(*autocommit, "A task commits each statement, unless it says BEGIN.");
        span = given.front().span;
        edits.emplace_back([given](Task& task) {
            task.parameters =
                sql::optionsText(sql::overlaid(sql::parseOptions(task.parameters), given));
        });
    }

    Context& m_context;
    OptionReader& m_reader;
};

} // namespace

Change taskOptions(Context& context, OptionReader& options, Occasion occasion)
{
    const TaskOptions read(context, options);
    const Change change = [&context, occasion, edits = read.edits, finalizes = read.finalizes,
                           span = read.finalizes ? read.finalizes->span
                                                 : read.span](catalog::Object& object) {
        const auto edit = [&](Task& task) {
            for (const TaskEdit& each : edits)
                each(task);
            if (finalizes && finalizes->form == Form::None)
                task.finalizes = {};
            else if (finalizes)
                task.finalizes = taskBeside(context, object.parent,
                                            sql::parseName(finalizes->value, finalizes->valueSpan));
        };
        if (occasion == Occasion::Create) {
            Task task = *object.as<Task>();
            edit(task);
            object.detail = std::move(task);
        } else if (!edits.empty() || finalizes) {
            // This runs inside the commit, so the latest catalog is the one being edited.
            catalog::Catalog trial = *context.store().snapshot()->catalog;
            revise(context, trial, object.id, span, edit);
            object.detail = trial.get(object.id)->detail;
        }
    };
    return inTurn({change, recorded(read.inert)});
}

ObjectId taskBeside(const Context& context, ObjectId schema, const sql::Name& name)
{
    sql::Name whole = name;
    if (name.parts.size() == 1) {
        whole.parts = context.catalog().path(*context.catalog().get(schema));
        whole.parts.push_back(name.last());
    }
    return context.resolver().require(whole, Kind::Task)->id;
}

} // namespace freshet::session::tasks
