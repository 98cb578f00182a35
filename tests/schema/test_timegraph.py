import networkx as nx
from hypothesis import given, settings
from hypothesis import strategies as st

from eschema.schema.timegraph import consistent_order


def test_the_lightest_edge_of_a_cycle_goes():
    assert consistent_order({("c", "a"): 1, ("a", "b"): 5, ("b", "c"): 4}) == [("a", "b"), ("b", "c")]


def test_implied_edges_go():
    assert consistent_order({(1, 2): 1, (1, 3): 9, (2, 3): 1, (3, 3): 1}) == [(1, 2), (2, 3)]


@settings(derandomize=True, deadline=None, database=None)
@given(st.dictionaries(st.tuples(st.integers(0, 6), st.integers(0, 6)), st.integers(1, 9)))
def test_the_order_is_acyclic_reduced_and_drops_only_what_it_must(weights):
    graph = nx.DiGraph(consistent_order(weights))
    assert set(nx.transitive_reduction(graph).edges) == set(graph.edges) <= set(weights)
    assert all(
        one == other or nx.has_path(graph, one, other) or nx.has_path(graph, other, one) for one, other in weights
    )
