"""A browser without a screen, for a real server: it keeps cookies and sends forms."""

import re
import urllib.error
import urllib.parse
import urllib.request
from http.cookiejar import CookieJar


class Visitor:
    def __init__(self, site, tls=None, **headers):
        self.site = site
        self.cookies = CookieJar()
        self.opener = urllib.request.build_opener(
            urllib.request.HTTPCookieProcessor(self.cookies), urllib.request.HTTPSHandler(context=tls)
        )
        self.headers = headers

    def open(self, path, data=None, **headers):
        """The status and the text, after any redirects. The answer itself is kept as `last`."""
        request = urllib.request.Request(self.site + path, data, self.headers | headers)
        try:
            self.last = self.opener.open(request, timeout=60)
        except urllib.error.HTTPError as refusal:
            self.last = refusal
        with self.last:
            return self.last.status, self.last.read().decode()

    def send(self, path, **fields):
        _status, page = self.open(path)
        fields["csrfmiddlewaretoken"] = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page)[1]
        return self.open(path, urllib.parse.urlencode(fields).encode(), Origin=self.site)

    def sign_in(self, name, password):
        return self.send("/sign-in/", username=name, password=password)
