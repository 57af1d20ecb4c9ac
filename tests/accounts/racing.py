from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connections

from foundation.errors import Refusal


def all_at_once(jobs):
    """Start every job together, each with a database connection of its own. A Refusal counts as a result."""
    gate = Barrier(len(jobs))

    def run(job):
        try:
            gate.wait()
            return job()
        except Refusal as refusal:
            return refusal
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))
