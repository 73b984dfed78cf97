"""Options for the fixture's armed neutral."""

from tests.games import variant

REPELLED = variant(
    "requires: [neutral-town]\n"
    "add: {rules: {neutrals: {joins: if-repelled, may_decline: true, attackers: North}}}"
)
GREEN_AT_PEACE = variant(
    "requires: [neutral-town]\nadd: {events: {calm: {do: [{relations: peace, between: Green, and: Red}]}}}"
)
