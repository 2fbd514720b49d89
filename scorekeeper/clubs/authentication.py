"""`Authorization: Token …` against the stored digests."""

import hashlib

from django.contrib.auth.models import User
from django.utils.translation import gettext as _
from rest_framework import authentication, exceptions

from scorekeeper.clubs.models import ApiToken


class TokenAuthentication(authentication.TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[User, ApiToken]:
        token = ApiToken.objects.select_related("member__user").filter(digest=token_digest(key)).first()
        if token is None:
            raise exceptions.AuthenticationFailed(_("This token is not known, or was revoked."))
        token.member.token = token
        return token.member.user, token


def token_digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
