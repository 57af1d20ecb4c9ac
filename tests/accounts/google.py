"""A stand-in on loopback for Google's authorisation and token endpoints."""

import base64
import hashlib
import html
import json
import secrets
import time
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt

from harness.loopback import LoopbackServer, QuietHandler

CLIENT_ID, CLIENT_SECRET = "arena-client", "arena-secret"
CONSENT_PAGE = """<!doctype html><title>Choose an account</title>
<form action="/decide"><input type="hidden" name="request" value="{}">
<label>Email <input name="email"></label>
<label><input type="checkbox" name="verified" checked> Verified</label>
<button name="allow" value="yes">Allow</button><button>Cancel</button></form>"""


class Provider(LoopbackServer):
    """What OAuth is at any provider."""

    def __init__(self, handler):
        super().__init__(handler)
        self.codes = {}

    def way_back(self, query, identity):
        """Where the browser goes once this person agrees to the request in `query`."""
        request, code = dict(parse_qsl(query)), secrets.token_urlsafe()
        self.codes[code] = request, identity
        return f"{request['redirect_uri']}?{urlencode({'code': code, 'state': request['state']})}"

    def redeem(self, form):
        """Whom the code stands for, if this is the client that asked for it."""
        request, identity = self.codes.pop(form.get("code"), ({}, None))
        digest = hashlib.sha256(form.get("code_verifier", "").encode()).digest()
        is_valid = (
            identity
            and (form["client_id"], form["client_secret"]) == (CLIENT_ID, CLIENT_SECRET)
            and form["redirect_uri"] == request["redirect_uri"]
            and base64.urlsafe_b64encode(digest).decode().rstrip("=") == request["code_challenge"]
        )
        return identity if is_valid else None


class Google(Provider):
    def __init__(self):
        super().__init__(Handler)

    def allow(self, query, email, *, verified=True, **claims):
        subject = hashlib.sha256(f"{email.lower()} {verified}".encode()).hexdigest()[:21]
        return self.way_back(query, {"sub": subject, "email": email, "email_verified": verified, **claims})

    def exchange(self, form):
        if not (identity := self.redeem(form)):
            return 400, {"error": "invalid_grant"}
        now = int(time.time())
        claims = {"iss": "https://accounts.google.com", "aud": CLIENT_ID, "iat": now, "exp": now + 3600}
        # A token that comes straight from the token endpoint is trusted for its route, not its signature.
        token = jwt.encode(claims | identity, secrets.token_hex(32))
        return 200, {"access_token": "unused", "token_type": "Bearer", "expires_in": 3600, "id_token": token}


class Handler(QuietHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        if url.path != "/decide":
            return self.reply(200, CONSENT_PAGE.format(html.escape(url.query)), "text/html")
        form = dict(parse_qsl(url.query))
        if "allow" in form:
            back = self.server.allow(form["request"], form["email"], verified="verified" in form)
        else:
            request = dict(parse_qsl(form["request"]))
            back = f"{request['redirect_uri']}?{urlencode({'error': 'access_denied', 'state': request['state']})}"
        return self.reply(302, "", "text/html", Location=back)

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        status, body = self.server.exchange(form)
        self.reply(status, json.dumps(body), "application/json")

    def reply(self, status, body, content_type, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": content_type, **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())
