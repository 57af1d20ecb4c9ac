"""A Redis server and a PostgreSQL database for one site alone."""

import secrets
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

import psycopg

from harness.waiting import free_port, is_listening, wait_for


class Redis:
    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        wait_for(lambda: is_listening(self.port), "Redis")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.kill()


@contextmanager
def scratch_database(server_url, template=None):
    name = f"site_{secrets.token_hex(6)}"
    try:
        yield create_database(server_url, name, template)
    finally:
        drop_database(server_url, name)


def create_database(server_url, name, template=None):
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template or 'DEFAULT'}")
    return urlsplit(server_url)._replace(path=f"/{name}").geturl()


def drop_database(server_url, name):
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
