"""Running many jobs on this machine's cores or on a Dask cluster."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from typing import Final, TypeVar

from ringtable.core.errors import BadOption

Job = TypeVar("Job")
Done = TypeVar("Done")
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
        if self.cluster is not None:
            return _on_cluster(self.cluster, work, jobs)
        if min(self.processes, len(jobs)) <= 1:
            return map(work, jobs)
        return _on_cores(min(self.processes, len(jobs)), work, jobs)


def _on_cores(count: int, work: Callable[[Job], Done], jobs: Sequence[Job]) -> Iterator[Done]:
    pool = ProcessPoolExecutor(count, initializer=_leave_interrupts_to_parent)
    try:
        yield from pool.map(work, jobs, chunksize=max(1, min(4, len(jobs) // (count * 16))))
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _on_cluster(address: str, work: Callable[[Job], Done], jobs: Sequence[Job]) -> Iterator[Done]:
    try:
        from distributed import Client
    except ImportError:
        raise BadOption("a cluster needs Dask: pip install 'ringtable[cluster]'") from None
    try:
        client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise BadOption(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        futures = client.map(work, jobs, pure=False)[::-1]
        while futures:
            yield futures.pop().result()
