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
