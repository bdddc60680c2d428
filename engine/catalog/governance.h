// Policies and tags, and which of them are in force on a table or a column.
#pragma once

#include "engine/catalog/catalog.h"

namespace freshet::catalog {

struct MaskingPolicy {
    Function rule;              // Its first parameter is the value to mask.
    bool exemptsOthers = false; // Other policies may take the column as an argument.
};

struct RowAccessPolicy {
    Function rule;
};

struct Tag {
    std::optional<std::vector<std::string>> allowedValues; // Nothing allows any.
    std::vector<ObjectId> policies;                        // Masking, one for each type.
};

// Null for anything but a policy.
[[nodiscard]] const Function* ruleOf(const Object& object);

struct TagValue {
    ObjectPtr tag;
    std::string value;
    std::optional<Kind> level; // The kind of object that it is set on. Nothing for a column.
};

// The live tags of an object, or of one of its columns, and those that it inherits. The nearest
// come first, and hide the same tag farther up.
[[nodiscard]] std::vector<TagValue> tagsOf(const Catalog& catalog, const Object& object,
                                           const Column* column = nullptr);

struct Mask {
    PolicyUse use;
    ObjectPtr tag; // Null if it is set on the column itself.
};

// The column's own policy, or else those of its nearest tags that have one for its type. More than
// one is a conflict, and the column cannot be read.
[[nodiscard]] std::vector<Mask> masksOf(const Catalog& catalog, const Object& table,
                                        const Column& column);
[[nodiscard]] bool hasPolicies(const Catalog& catalog, const Object& table);

// The policies that are set on the object itself, on its columns or, for a tag, on the tag.
[[nodiscard]] std::vector<ObjectId> policiesSetOn(const Object& object);

} // namespace freshet::catalog
