"""A tournament over HTTP."""

import secrets

from tests.support.server import bearer, eventually


class Club:
    """Accounts named by `names`, of which the first organises."""

    def __init__(self, server, count, system="swiss", game="toy", join=True, **body):
        self.server, tag = server, secrets.token_hex(3)
        self.names = [f"Player {n} {tag}" for n in range(count)]
        self.addresses = {name: f"{n}@{tag}.example" for n, name in enumerate(self.names)}
        self.sessions = {
            name: server.account(name, email=to) for name, to in self.addresses.items()
        }
        self.organiser = self.names[0]
        body = {"name": "The <b>Cup</b>", "system": system, "game": game, **body}
        made = server.http.post("/api/tournaments", json=body, headers=self.headers(self.organiser))
        assert made.status_code == 201, made.text
        self.path, self.invitation = (
            f"/api/tournaments/{made.json()['id']}",
            made.json()["invitation"],
        )
        for name in self.names if join else ():
            assert self.join(name).status_code == 201

    def headers(self, name):
        return bearer(self.sessions[name]) if name else {}

    def call(self, name, method, route="", **body):
        return self.server.http.request(
            method, self.path + route, json=body or None, headers=self.headers(name)
        )

    def join(self, name, **body):
        return self.call(name, "POST", "/entrants", **{"invitation": self.invitation, **body})

    def begin(self):
        answer = self.call(self.organiser, "POST", "/start")
        assert answer.status_code == 200, answer.text
        return answer.json()

    def read(self, name=None):
        return self.call(name, "GET").json()

    def name_of(self, number):
        return next(one["name"] for one in self.read()["standings"] if one["number"] == number)

    def resign(self, pairing, who="second"):
        loser = self.headers(self.name_of(pairing[who]))
        assert self.server.http.post(
            f"/api/tables/{pairing['table']}/resign", headers=loser
        ).is_success

    def once(self, test):
        return eventually(lambda: test(shown := self.read()) and shown)
