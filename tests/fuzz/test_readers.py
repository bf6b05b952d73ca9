import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.fuzz.targets import SEEDS, TOKENS

VALUE = re.compile(rb'(?<=: )(?:"(?:[^"\\\n]|\\.)*"|\[[^][\n]*\]|\{[^{}\n]*\}|[^,}\n]+)')


@st.composite
def damaged(draw, seeds):
    """A good file, with a few of its values, or of its bytes, swapped for others."""
    data = draw(st.sampled_from(seeds))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(data)))
        span = (start, start + draw(st.integers(0, 20)))
        if (value := VALUE.search(data, start)) and draw(st.integers(0, 3)):
            span = value.span()
        data = data[: span[0]] + draw(st.sampled_from(TOKENS) | st.binary(max_size=8)) + data[span[1] :]
    return data


@pytest.mark.parametrize("target", SEEDS, ids=lambda target: target.__name__)
def test_a_damaged_file_ends_in_a_result_or_a_clear_error(evolver, tmp_path, target):
    @settings(max_examples=40, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
    @given(damaged(SEEDS[target]))
    def survives(data):
        target(evolver, tmp_path, data)

    survives()
    assert evolver.audit.verify().ok
