#include "engine/sql/iceberg_grammar.h"

namespace freshet::sql::grammar {
namespace {

Option textOption(Cursor& in, std::string name)
{
    const Span span = in.peek().span;
    return {std::move(name), Option::Form::Text, in.text(), span, span};
}

} // namespace

Type columnType(Cursor& in, Fragment& written)
{
    const std::size_t start = in.offset();
    const Type type = in.accept("LONG") ? types::integer : dataType(in);
    written = {in.source(in.spanFrom(start)), in.spanFrom(start)};
    return type;
}

std::optional<Option> partitioning(Cursor& in, const CreateHeader& header)
{
    const std::size_t start = in.offset();
    if (!header.iceberg || !in.accept("PARTITION BY"))
        return {};
    const Fragment list = parenthesized(in);
    return Option{"PARTITION BY", Option::Form::List, list.text, in.spanFrom(start), list.span};
}

Options storageLocationChange(Cursor& in)
{
    if (in.accept("REMOVE STORAGE_LOCATION"))
        return {textOption(in, "REMOVE STORAGE_LOCATION")};
    if (!in.seesAny({"ADD STORAGE_LOCATION =", "UPDATE STORAGE_LOCATION ="}))
        return {};
    const std::string verb = in.take().text;
    Options change = options(in);
    change.front().name.insert(0, verb + " ");
    return change;
}

Options metadataFilePath(Cursor& in)
{
    return in.atEnd() ? Options() : Options{textOption(in, "METADATA_FILE_PATH")};
}

} // namespace freshet::sql::grammar
