from django.db import connection


def lend_back_database_connection() -> None:
    """Requests that wait on a slow server would otherwise drain the pool that every page draws from."""
    if "pool" in connection.settings_dict["OPTIONS"] and not connection.in_atomic_block:
        connection.close()
