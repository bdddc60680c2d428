#include "engine/session/definitions/kind_rules.h"

#include "engine/session/loading/copy.h"

namespace freshet::session::definitions {

const KindRules* rulesOf(catalog::Kind kind)
{
    return kind == catalog::Kind::ExternalTable ? &loading::externalTableRules() : nullptr;
}

} // namespace freshet::session::definitions
