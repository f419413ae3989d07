"""Running many jobs on this machine's cores or on a Dask cluster."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from multiprocessing import get_context
from typing import Any, Final, TypeAlias, TypeVar

from ringtable.core.errors import BadOption

Job = TypeVar("Job")
Done = TypeVar("Done")
Pool: TypeAlias = Callable[[Callable[[Any], Any], Sequence[Any]], Iterator[Any]]
"""As `map`. Other processes begin the jobs at once, before the results are asked for."""
_SECONDS_TO_CONNECT: Final = 10


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


@dataclass(frozen=True, slots=True)
class Workers:
    processes: int = 1
    cluster: str | None = None
    """A Dask scheduler's address. Its workers need the same Ringtable."""

    def map(self, work: Callable[[Job], Done], jobs: Sequence[Job]) -> Iterator[Done]:
        """The results in order, each as soon as it is known."""
        with replace(self, processes=min(self.processes, len(jobs))).pool() as pool:
            yield from pool(work, jobs)

    @contextmanager
    def pool(self, fork: bool = True) -> Iterator[Pool]:
        """Workers that last for many calls. A process that runs threads must not `fork`."""
        if self.cluster is not None:
            with _client(self.cluster) as client:
                yield lambda work, jobs: _gathered(client.map(work, jobs, pure=False))
        elif self.processes <= 1:
            yield map
        else:
            context = None if fork else get_context("spawn")
            pool = ProcessPoolExecutor(self.processes, context, _leave_interrupts_to_parent)
            try:
                yield lambda work, jobs: pool.map(work, jobs, chunksize=self._chunk(len(jobs)))
            finally:
                pool.shutdown(cancel_futures=True)

    def _chunk(self, jobs: int) -> int:
        return max(1, min(4, jobs // (self.processes * 16)))


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _client(address: str) -> Any:
    try:
        from distributed import Client  # noqa: PLC0415 (an extra)
    except ImportError:
        raise BadOption("a cluster needs Dask: pip install 'ringtable[cluster]'") from None
    try:
        return Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise BadOption(f"cannot reach a Dask scheduler at {address}: {error}") from None


def _gathered(futures: list[Any]) -> Iterator[Any]:
    futures.reverse()
    while futures:
        yield futures.pop().result()
