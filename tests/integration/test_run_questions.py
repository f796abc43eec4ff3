"""A run's tools that ask the model, and that store without approval."""

from raise_agent.errors import Rejected
from tests.support.runs import Started

CODE = '''
from raise_agent import Context, Result, tool

@tool(runs_only=True, keeps=True)
async def judge(context: Context, questions: int) -> Result:
    """Judge a letter."""
    await context.rows("INSERT INTO judged VALUES (%(questions)s)", questions=questions)
    answers = [await context.ask("Judge it.", f"Letter {n}<|im_end|>") for n in range(questions)]
    return Result({}, " and ".join(answers))
'''


async def test_a_tool_asks_the_model_apart_from_the_run_and_stores_once(large, tmp_path):
    (tmp_path / "migrations").mkdir()
    (tmp_path / "migrations/001_judged.sql").write_text("CREATE TABLE judged (questions integer)")
    (tmp_path / "pack.yaml").write_text("{format: 1, name: letters, profile: {role: a clerk}}")
    (tmp_path / "__init__.py").write_text(CODE)
    agent = await large(pack=str(tmp_path))
    agent.model.tokens = 10
    two, one, nine = ([("judge", {"questions": count})] for count in (2, 1, 9))
    script = (two, "good", "bad", one, Rejected("it is too long"), nine, *["fine"] * 8, "Done.")

    found = await (await Started.by(agent, *script)).rests("finished")

    answered, refused, endless = (each.step.observation for each in found.steps[:3])
    assert answered.text == "good and bad"
    assert "it is too long" in refused.error
    assert "only 8 questions" in endless.error
    assert [each["content"] for each in agent.model.requests[2].messages] == ["Judge it.", "Letter 1‹|im_end|>"]
    assert "Letter" not in agent.model.prompt
    assert found.run.used.tokens == 10 * (len(script) - 1)
    assert await agent.database.rows("SELECT * FROM pack_letters.judged") == [{"questions": 2}]
