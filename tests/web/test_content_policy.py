import pytest


@pytest.mark.parametrize("url", ["/", "/sign-in/", "/t/cup/", "/t/cup/desk/", "/no-such-page/", "/healthz"])
def test_a_page_may_load_from_this_site_alone_and_nothing_inline(day, organiser, url):
    policy = organiser.pages.get(url)["Content-Security-Policy"]
    assert set(policy.split("; ")) == {
        "default-src 'self'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
        "object-src 'none'",
    }
