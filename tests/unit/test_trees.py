from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from raise_trainer.training.trees import trees

TOKENS = st.lists(st.tuples(st.integers(0, 2), st.sampled_from([0, 0.5, 1])), min_size=2, max_size=8)


def taught_by(tree):
    for place, target, weight in zip(tree.places, tree.targets, tree.weights, strict=True):
        seen = [at for at in range(place + 1) if place < tree.ends[at]]
        assert [tree.positions[at] for at in seen] == list(range(len(seen)))
        yield (*(tree.ids[at] for at in seen), target), weight


@given(st.lists(TOKENS, min_size=1, max_size=10), st.integers(8, 80))
def test_each_taught_token_follows_its_own_sequence_and_nothing_else(drawn, most):
    sequences = [SimpleNamespace(ids=[x for x, _ in each], weights=[x for _, x in each]) for each in drawn]
    wanted = {
        (tuple(x.ids[: at + 1]), x.weights[at]) for x in sequences for at in range(1, len(x.ids)) if x.weights[at]
    }
    forest = list(trees(sequences, most))
    taught = {each for tree in forest for each in taught_by(tree)}
    assert taught <= wanted
    assert {ids for ids, _ in taught} == {ids for ids, _ in wanted}
    assert max(map(len, forest)) <= most


def test_a_shared_beginning_is_read_once():
    [tree] = trees([SimpleNamespace(ids=[1, 2, 3, x, 9], weights=[0, 0, 1, 1, 1]) for x in (4, 5)], 100)
    assert (tree.ids, tree.targets) == ([1, 2, 3, 4, 5], [3, 4, 9, 5, 9])
