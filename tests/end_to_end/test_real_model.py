from contextlib import AsyncExitStack

from tests.evaluation import QUESTIONS, Examiner


async def test_the_default_model_answers_a_plain_question_for_each_tool_with_the_true_fact(settings):
    async with AsyncExitStack() as stack:
        examiner = await Examiner.start(settings, stack)
        scores = [await examiner.score(tool, questions[0]) for tool, questions in QUESTIONS.items()]
    assert len(scores) == 13
    assert not (misses := [str(score) for score in scores if not score.passed]), "\n".join(misses)
