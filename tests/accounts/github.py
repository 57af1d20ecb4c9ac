"""A stand-in on loopback for GitHub's OAuth endpoints, and for /user and /user/emails of its API."""

import json
import secrets
import zlib
from urllib.parse import parse_qsl

from tests.accounts.google import Handler, Provider


class GitHub(Provider):
    def __init__(self):
        super().__init__(ApiHandler)
        self.tokens = {}

    def allow(self, query, *emails, verified=True, unverified=(), public=None, login="octo"):
        """The first address is the primary one. `public` is the one on the profile."""
        listed = [
            {"email": each, "primary": index == 0, "verified": verified and each not in unverified}
            for index, each in enumerate(emails)
        ]
        answers = {"user": {"id": zlib.crc32(login.encode()), "login": login, "name": None, "email": public}}
        if listed and "user:email" in dict(parse_qsl(query))["scope"].split():
            answers["user/emails"] = listed
        return self.way_back(query, answers)

    def exchange(self, form):
        if not (answers := self.redeem(form)):
            return 200, {"error": "bad_verification_code"}
        self.tokens[token := secrets.token_hex()] = answers
        return 200, {"access_token": token, "token_type": "bearer", "scope": "user:email"}


class ApiHandler(Handler):
    def do_GET(self):
        if not self.path.startswith("/api/v3/"):
            return super().do_GET()
        answers = self.server.tokens[self.headers["Authorization"].split()[1]]
        answer = answers.get(self.path.removeprefix("/api/v3/"))
        return self.reply(200 if answer else 404, json.dumps(answer), "application/json")
