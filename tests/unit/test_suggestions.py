import numpy as np
import pytest

from raise_retriever.suggestions import Suggester


def test_an_unseen_query_is_suggested_for_as_if_its_copy_had_been_left_out():
    vectors = np.random.default_rng(0).normal(size=(40, 32)).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    actions = [("own", ""), *[("a", "x"), ("a", "y"), ("own", "")] * 13]
    texts = [f"ask {chr(ord('a') + at % 26) * 3}" for at in range(40)]
    whole, without = (Suggester(texts[at:], vectors[at:], actions[at:], floor=0) for at in (0, 1))

    def shares(suggestions):
        return {each.action: each.confidence for each in suggestions}

    assert shares(whole.suggest(texts[0], vectors[0]))["own"] > 0.99
    assert shares(whole.suggest(texts[0], vectors[0], unseen=True)) == pytest.approx(
        shares(without.suggest(texts[0], vectors[0])), abs=1e-3
    )


def test_spelling_decides_where_the_embeddings_cannot():
    vectors = np.eye(3, dtype=np.float32)
    suggester = Suggester(["mortgage rates", "book a viewing"], vectors[:2], [("loan", ""), ("visit", "")], floor=0)
    assert [suggester.suggest(text, vectors[2])[0].action for text in ("morgage?", "a veiwing")] == ["loan", "visit"]


@pytest.mark.parametrize("known", [0, 30])
def test_extending_a_fit_gives_what_a_fresh_one_would(known):
    vectors = np.random.default_rng(0).normal(size=(41, 8)).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    labels = [("b", "x"), ("c", "")] * 15 + [("a", ""), ("b", "y")] * 5
    texts = [f"ask {chr(ord('a') + at % 26) * 3}" for at in range(40)]
    fresh = Suggester(texts, vectors[:40], labels, floor=0)
    extended = Suggester(texts[:known], vectors[:known], labels[:known], floor=0).extended(
        texts[known:], vectors[known:40], labels[known:]
    )
    for vector in vectors[::5]:
        ours, theirs = ({s.action: s.confidence for s in each.suggest("ask", vector)} for each in (extended, fresh))
        assert ours == pytest.approx(theirs, abs=1e-3)
