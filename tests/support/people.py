"""Someone who uses the site, through its pages and through its API."""

import json

from django.contrib.auth.models import User
from django.test import Client

from scorekeeper.clubs.models import Club, Member, Operator, Role
from scorekeeper.organisations.services import token_create

PASSWORD = "eichel-unter-7"


class Person:
    def __init__(self, member=None):
        self.member = member
        self.pages = Client()
        self.headers = {}
        if member:
            self.pages.force_login(member.user, "django.contrib.auth.backends.ModelBackend")
            self.headers = {"Authorization": f"Token {token_create(member=member)}"}

    @classmethod
    def of(cls, club, name, role):
        """As on a laptop, the first club's organisers are operators."""
        user = User.objects.create_user(name, password=PASSWORD)
        if role == Role.ORGANISER and club == Club.objects.earliest("pk"):
            Operator.objects.create(user=user)
        return cls(Member.objects.create(user=user, club=club, role=role))

    def call(self, method, route, body=None, **headers):
        """The raw answer of a route under /api/v1/."""
        data = "" if body is None else json.dumps(body)
        return Client().generic(
            method, f"/api/v1/{route}", data, "application/json", headers=self.headers | headers
        )

    def api(self, method, route, body=None, **headers):
        """The JSON of a call that must succeed."""
        response = self.call(method, route, body, **headers)
        assert response.status_code < 300, response.content
        return response.json()

    def refusal(self, method, route, body=None, status=400, **headers):
        """The error of a call that must be refused."""
        response = self.call(method, route, body, **headers)
        assert response.status_code == status, response.content
        return response.json()["error"]

    def page(self, url, status=200):
        response = self.pages.get(url)
        assert response.status_code == status
        return response.text
