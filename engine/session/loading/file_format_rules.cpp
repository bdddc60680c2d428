// CREATE, ALTER, SHOW and DESCRIBE of file formats.
#include "engine/load/formats/file_format.h"
#include "engine/session/loading/rules.h"

namespace freshet::session::loading {
namespace {

using namespace definitions;
using catalog::Object;

load::FileFormat formatOf(const Object& object)
{
    return load::formatFromText(object.as<catalog::FileFormat>()->options);
}

Change readFileFormatOptions(Context& context, OptionReader& reader, Occasion occasion)
{
    const sql::Options given = reader.rest();
    for (const sql::Option& option : given) {
        if (option.form == sql::Option::Form::None) {
            throw SqlError(ErrorCode::InvalidProperty, "a format option cannot be unset",
                           option.span, "SET it to its default, which DESCRIBE FILE FORMAT shows.");
        }
    }
    for (const load::FormatNotice& notice : load::formatNotices(given))
        context.notice(notice.span, notice.message);
    return [=](Object& object) {
        const load::FileFormat before = formatOf(object);
        const load::FileFormat after = load::readFormat(given, before);
        if (occasion == Occasion::Alter && after.type != before.type) {
            throw SqlError(ErrorCode::InvalidProperty,
                           "the TYPE of a file format cannot be changed", given.front().span,
                           "Use CREATE OR REPLACE FILE FORMAT.");
        }
        object.detail = catalog::FileFormat{load::formatText(after)};
    };
}

Record fileFormatRecord(const Context& context, const Object& object)
{
    const Place place(context.catalog(), object);
    const load::FileFormat format = formatOf(object);
    return {{"created_on", object.createdOn},
            {"name", object.name},
            {"database_name", place.database},
            {"schema_name", place.schema},
            {"type", load::typeName(format.type)},
            {"owner", object.owner},
            {"comment", object.comment},
            {"format_options", load::formatJson(format)},
            {"owner_role_type", "ROLE"}};
}

ResultSet describeFileFormat(Context&, const Object& object)
{
    return views::tabulate(load::describeFormat(formatOf(object)),
                           [](const load::FormatProperty& property) {
                               return Record{{"property", property.name},
                                             {"property_type", property.type},
                                             {"property_value", property.value},
                                             {"property_default", property.defaultValue}};
                           });
}

std::string fileFormatDdl(const catalog::Catalog&, const Object& object, const std::string& common)
{
    return " " + object.as<catalog::FileFormat>()->options + common;
}

} // namespace

const KindRules fileFormatRules{
    readFileFormatOptions, fileFormatRecord, describeFileFormat, fileFormatDdl, {"USAGE"}};

} // namespace freshet::session::loading
