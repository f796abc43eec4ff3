"""A short run. `make chaos` has the long ones, with every fault."""

import pytest

from tests.measure.chaos.broker_faults import LEADER, OUTAGE
from tests.measure.chaos.faults import FREEZE
from tests.measure.chaos.run import Plan, run

pytestmark = pytest.mark.slow
FAULTS = (
    FREEZE,
    "kill -9 of memory-1",
    "kill -9 of tools in an outside write",
    "Postgres restarted",
    LEADER,
    OUTAGE,
    "the model breaks off",
)


async def test_the_guarantees_hold_under_faults(tmp_path):
    result = await run(tmp_path, Plan(seed=1, messages=200, customers=8, only=FAULTS))
    assert not result.violations, str(result)
    assert result.figures["faults"] == len(FAULTS)
