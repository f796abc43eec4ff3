"""A short run. `make chaos` has the long ones."""

from tests.chaos.run import run


async def test_the_guarantees_hold_under_faults(tmp_path):
    result = await run(tmp_path, seed=1, conversations=20, length=15)
    assert not result.violations, str(result)
