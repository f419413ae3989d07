"""A push service on loopback, and the browsers that it serves."""

import json
import secrets
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


class Browser:
    """`status` and `headers` are what the service answers for it."""

    def __init__(self, endpoint):
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": public, "auth": self.secret}
        keys = {name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}
        self.messages, self.signers, self.status, self.headers = [], set(), 201, {}

    def take(self, body, authorization):
        token, key = [part.partition("=")[2] for part in authorization.split(", ")]
        signer = ec.EllipticCurvePublicKey.from_encoded_point(
            ec.SECP256R1(), urlsafe_b64decode(key + "=")
        )
        jwt.decode(token, signer, ["ES256"], audience="http://127.0.0.1")
        self.signers.add(key)
        plain = http_ece.decrypt(body, private_key=self.key, auth_secret=self.secret)
        self.messages.append(json.loads(plain))


class Service(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.browsers = f"http://127.0.0.1:{self.server_port}", {}
        self.arguments = ("--push-service", self.url)

    def browser(self):
        path = f"/to/{len(self.browsers)}?key=a%2Fb"
        return self.browsers.setdefault(path, Browser(self.url + path))


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        browser = self.server.browsers[self.path]
        body = self.rfile.read(int(self.headers["Content-Length"]))
        browser.take(body, self.headers["Authorization"])
        self.send_response(browser.status)
        for header in browser.headers.items():
            self.send_header(*header)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def push_service():
    with Service() as service:
        threading.Thread(target=service.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield service
        finally:
            service.shutdown()
