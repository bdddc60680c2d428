#include "engine/session/definitions/kind_rules.h"

namespace freshet::session::definitions {

const KindRules* rulesOf(catalog::Kind)
{
    return nullptr;
}

} // namespace freshet::session::definitions
