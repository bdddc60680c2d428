// Every detail that an Object holds apart, for the code that makes or stores them all.
#pragma once

#include "engine/catalog/alert.h"
#include "engine/catalog/governance.h"
#include "engine/catalog/iceberg.h"
#include "engine/catalog/materialized_view.h"
#include "engine/catalog/procedure.h"
#include "engine/catalog/stream.h"
#include "engine/catalog/task.h"
