"""A pack's own mechanisms in a run."""

import pytest

from raise_agent import Pack, RaiseError
from raise_tools.code import PackCode
from tests.support.runs import LEDGER, Started, pay

CODE = """
from raise_agent import Mechanism, to_json

class Clerk(Mechanism):
    async def begin(self, run):
        self.advice = await run.ask("clerk", "Advise.", run.goal)

    async def before(self, run, choice):
        choice.note(self.advice)
        choice.bar("post")

    async def end(self, run):
        run.objection = await run.ask("auditor", "Object.", to_json([run.seen(), run.report]))

run_mechanisms = {"clerk": Clerk}
"""


def with_mechanism(folder, name):
    (folder / "__init__.py").write_text(CODE)
    (folder / "pack.yaml").write_text(f"format: 1\nname: ledger\nextends: {LEDGER}\nruns: {{mechanisms: [{name}]}}")
    return str(folder)


async def test_a_mechanism_asks_once_advises_and_sends_a_report_back_twice_at_most(large, tmp_path):
    agent = await large(pack=with_mechanism(tmp_path, "clerk"))
    run = await Started.by(agent, "Pay invoice INV4711.", pay("Ann"), "It waits.")
    await run.rests("waiting")
    assert "<notice>\nPay invoice INV4711.\n</notice>" in agent.model.prompt
    assert "post" not in [each["function"]["name"] for each in agent.model.requests[-1].functions]

    reports = ["Done.", "Whom?", "Ann.", "For what?", "Invoice INV4711.", "Too short.", "Ann is paid.", "Still short."]
    agent.model.will(*reports)  # the clerk is not asked again, and what it said is no source
    await run.decide(approve=[2])
    ended = await run.rests("finished")
    assert ended.run.report == "Ann is paid.\nThis was sent back twice, and an objection stands: see the steps."
    assert [x.step.action for x in ended.steps if x.step.origin == "remark"] == ["clerk", *["auditor"] * 4]
    for shown in ("Paid Ann.", "report again: For what?", "is in no source"):
        assert shown in agent.model.prompt
    assert ended.run.used.steps == 6


def test_a_mechanism_that_the_pack_lacks_is_named(tmp_path):
    with pytest.raises(RaiseError, match="`run_mechanisms` has no porter"):
        PackCode.load(Pack.load(with_mechanism(tmp_path, "porter")))
