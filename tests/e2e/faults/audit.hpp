#pragma once

#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {

// Checks the ledger against witnesses that do not rest on its own keys: each defence played again from its journal,
// the record of catches, and what was bought. Returns how many of the defences' payments it has accounted for.
int audit_ledger(const Realm& realm);

}  // namespace leyline::test
