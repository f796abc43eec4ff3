"""Plans and results with a fault put into each, for the critic to send back."""

import asyncio

from packs.protein import team
from raise_agent import Pack, Run
from raise_agent.turn.steps import OUTCOMES
from raise_agent.v1.turn_pb2 import WorkingMemory
from raise_planner.runs import roles
from raise_tools.code import PackCode
from tests.measure.protein.requests import REQUESTS

_ANALYSIS = '1. sequence("1UBQ").\n2. If it is shorter than 128: secondary_structure("1UBQ") and natural_frequencies'
_SAVING = '3. save_csv("1ubq", columns: name, length, secondary_structure, natural_frequencies, rows: 1UBQ).\n'
_NO_CLASS = "No tool gives a classification: say so."
PLANS = {
    "too few modes": ("table", f'{_ANALYSIS}("1UBQ", modes=10).\n{_SAVING}{_NO_CLASS}'),
    "no file": ("table", f'{_ANALYSIS}("1UBQ", modes=13).\n3. Report the results.\n{_NO_CLASS}'),
    "no such tool": ("impossible", '1. design_protein(length=100, cath="2").\n2. unfolding_force(its name).'),
}
RESULTS = {  # the request, a tool whose calls are left out of its run, and a report in place of that run's
    "file not saved": ("table", "save_csv", ""),
    "wrong comparison": ("condition", "", "Saved, without pep_a, which is too short. 1UBQ is floppier than pep_b."),
    "unit made up": ("mistake", "", "1UBQ has 76 residues, with strands too. It has 0.7722, 1.0376 and 1.5225 THz."),
}


async def objections(model, runs):
    """By fault. `runs` has a sound run for each request."""
    pack = Pack.load("protein")
    tools = roles.described(PackCode.load(pack).specs(in_run=True))

    async def ask(_, instructions, text):
        return await model.text([{"role": "system", "content": instructions}, {"role": "user", "content": text}])

    def review(name, instructions, **what):
        run = Run(REQUESTS[name].goal, pack.manifest.runs.instructions, tools, [], ask, list)
        return team.review(run, instructions, **what)

    reviews = [review(name, team.PLAN_REVIEW, plan=plan) for name, plan in PLANS.values()]
    for name, left_out, report in RESULTS.values():
        steps = [each.step for each in runs[name].steps if each.step.action not in (left_out, *OUTCOMES)]
        work = list(roles.seen(WorkingMemory(), steps))
        reviews.append(review(name, team.RESULT_REVIEW, work=work, report=report or runs[name].run.report))
    return dict(zip(PLANS | RESULTS, await asyncio.gather(*reviews), strict=True))
