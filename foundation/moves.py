"""Every released name that has moved, and where it is now. `foundation.old_names` makes the old ones work.

New code uses the new names. When you move or rename a released name, add a row here and nothing else.
"""

# A module's row covers all of its names that have no row of their own.
MOVES = {
    "accounts.adapters": "accounts.auth.adapters",
    "accounts.checks": "accounts.chain.checks",
    "accounts.collection": "accounts.collection.fighters",
    "accounts.collection.give_what_is_owed": "accounts.collection.replacements.give_what_is_owed",
    "accounts.collection.pets_owed": "accounts.collection.replacements.pets_owed",
    "accounts.collection.replace_copies_of": "accounts.collection.replacements.replace_copies_of",
    "accounts.draws": "accounts.collection.draws",
    "accounts.emails": "accounts.auth.emails",
    "accounts.forms": "accounts.auth.forms",
    "accounts.lamports": "accounts.wallets.lamports",
    "accounts.networks": "accounts.wallets.networks",
    "accounts.pooling": "foundation.pooling",
    "accounts.renaming": "accounts.auth.renaming",
    "accounts.return_paths": "accounts.auth.return_paths",
    "accounts.signed_in": "accounts.auth.signed_in",
    "accounts.starters": "accounts.collection.starters",
    "accounts.views.entrance": "accounts.views.sign_in",
    "accounts.welcome": "accounts.onboarding",
    "accounts.welcome.welcome": "accounts.onboarding.onboard",
    "accounts.welcome.welcome_at_sign_in": "accounts.onboarding.onboard_at_sign_in",
    "benchmarks.scratch_site": "harness.scratch_site",
    "codexarena.gate": "codexarena.request_checks",
    "codexarena.gate.Gate": "codexarena.request_checks.RequestChecks",
    "codexarena.servers.daphne.LaneProtocol": "codexarena.servers.daphne.FastPathProtocol",
    "codexarena.servers.daphne.LaneServer": "codexarena.servers.daphne.FastPathServer",
    "codexarena.servers.uvicorn.LaneProtocol": "codexarena.servers.uvicorn.FastPathProtocol",
    "foundation.allowance.Allowance": "foundation.token_bucket.TokenBucket",
    "foundation.lane": "foundation.fast_path",
    "foundation.lane.Lane": "foundation.fast_path.FastPath",
}

# Parameters and attributes, from the new word to the released one. They apply to whatever is imported by
# an old path, so a function or class whose parameters change must move too.
OLD_WORDS: dict[str, str] = {}

# What turns the value of a released parameter into that of the new one.
CONVERSIONS: dict[str, str] = {}
