import os

import pytest

from evolve.errors import EvolveError
from evolve.ingest.workers import flat_map

pytestmark = pytest.mark.skipif(
    not hasattr(os, "sched_getaffinity"), reason="workers are forked only on Linux"
)


@pytest.mark.parametrize("workers", [0, 2, 3])
def test_results_come_in_order(workers):
    assert list(flat_map(range, [3, 0, 2, 1], workers)) == [0, 1, 2, 0, 1, 0]


def test_a_worker_that_dies_is_reported():
    with pytest.raises(EvolveError, match="reading b died"):
        list(flat_map(lambda name: os._exit(1) if name == "b" else [name], "abc", 2))


def test_workers_end_with_the_reading():
    results = flat_map(lambda _: iter(os.getpid, None), "ab", 2)
    worker = next(results)
    results.close()
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)
