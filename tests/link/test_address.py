import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.link.address import AddressError, lobby_url


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("192.0.2.20:8000", "ws://192.0.2.20:8000/link"),
        (" Atari.local ", "ws://atari.local:1988/link"),
        ("[::1]:80", "ws://[::1]:80/link"),
        ("http://192.0.2.20:1988/#join=5000", "ws://192.0.2.20:1988/link"),
        ("HTTPS://dice.example.org", "wss://dice.example.org/link"),
        ("https://example.org/dice/index.html?a=b", "wss://example.org/dice/link"),
        ("wss://example.org/dice/link", "wss://example.org/dice/link"),
    ],
)
def test_addresses_as_people_type_them(typed, url):
    assert lobby_url(typed) == lobby_url(url) == url


@pytest.mark.parametrize(
    "typed", ["", ":80", "a:0", "a:65536", "a:x", "a b", "ftp://a", "me@a", "a..b", "a:٨٠", "::1"]
)
def test_other_text_is_refused(typed):
    with pytest.raises(AddressError):
        lobby_url(typed)


@given(st.text("ab1.:/[]# \n", max_size=12))
def test_any_text_gives_a_url_or_a_refusal(typed):
    try:
        assert lobby_url(typed).endswith("/link")
    except AddressError as error:
        assert "\n" not in str(error)
