#include "engine/session/definitions/kind_rules.h"

#include "engine/session/alerts/rules.h"
#include "engine/session/governance/rules.h"
#include "engine/session/iceberg/volumes.h"
#include "engine/session/loading/copy.h"
#include "engine/session/loading/rules.h"
#include "engine/session/materialized/materialized_views.h"
#include "engine/session/scripting/scripting.h"
#include "engine/session/streams/streams.h"
#include "engine/session/tasks/tasks.h"

namespace freshet::session::definitions {

const KindRules* rulesOf(catalog::Kind kind)
{
    switch (kind) {
    case catalog::Kind::MaterializedView:
        return &materialized::rules;
    case catalog::Kind::Account:
        return &loading::accountRules;
    case catalog::Kind::Integration:
        return &loading::integrationRules;
    case catalog::Kind::ExternalVolume:
        return &iceberg::volumeRules;
    case catalog::Kind::Stage:
        return &loading::stageRules;
    case catalog::Kind::FileFormat:
        return &loading::fileFormatRules;
    case catalog::Kind::Procedure:
        return &scripting::procedureRules;
    case catalog::Kind::Alert:
        return &alerts::alertRules;
    case catalog::Kind::Secret:
        return &alerts::secretRules;
    case catalog::Kind::Pipe:
        return &loading::pipeRules;
    case catalog::Kind::ExternalTable:
        return &loading::externalTableRules();
    case catalog::Kind::MaskingPolicy:
        return &governance::maskingPolicyRules;
    case catalog::Kind::RowAccessPolicy:
        return &governance::rowAccessPolicyRules;
    case catalog::Kind::Tag:
        return &governance::tagRules;
    case catalog::Kind::Stream:
        return &streams::streamRules;
    case catalog::Kind::Task:
        return &tasks::taskRules;
    default:
        return nullptr;
    }
}

} // namespace freshet::session::definitions
