import numpy as np
import pytest

from raise_retriever.suggestions import Suggester


def test_an_unseen_query_is_suggested_for_as_if_its_copy_had_been_left_out():
    vectors = np.random.default_rng(0).normal(size=(40, 32)).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    actions = [("own", ""), *[("a", "x"), ("a", "y"), ("own", "")] * 13]
    whole, without = Suggester(vectors, actions, floor=0), Suggester(vectors[1:], actions[1:], floor=0)

    def shares(suggestions):
        return {each.action: each.confidence for each in suggestions}

    assert shares(whole.suggest(vectors[0]))["own"] > 0.99
    assert shares(whole.suggest(vectors[0], unseen=True)) == pytest.approx(
        shares(without.suggest(vectors[0])), abs=1e-3
    )
