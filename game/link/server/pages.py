"""The plain HTTP side of a lobby: which files it gives out, and which pages may connect."""

import ipaddress
from collections.abc import Collection, Mapping
from http import HTTPStatus
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

Site = Mapping[str, bytes]
"""Every file that is served, by its path without a leading slash. No request reaches the disk."""

_CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".svg": "image/svg+xml",
}
_PARTY_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
    "img-src data:; font-src data:; media-src data:; connect-src 'self' ws: wss:"
)


def path_of(request: Request) -> str:
    return unquote(request.path.partition("?")[0])


def page(site: Site, request: Request) -> Response:
    name = path_of(request).removeprefix("/") or "index.html"
    if request.method not in {"GET", "HEAD"}:
        return plain(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD are served.")
    if name not in site:
        return plain(HTTPStatus.NOT_FOUND, "There is no such file here.")
    content_type = _CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    response = _response(HTTPStatus.OK, content_type, site[name])
    if request.method == "HEAD":
        response.body = b""
    return response


def party_page(html: bytes, request: Request) -> Response:
    """It may load nothing, so that no guest's name or host's words can make it fetch anything."""
    response = page({path_of(request).removeprefix("/"): html}, request)
    if response.status_code == HTTPStatus.OK:
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = _CONTENT_TYPES[".html"]
        response.headers["Content-Security-Policy"] = _PARTY_POLICY
    return response


def plain(status: HTTPStatus, text: str) -> Response:
    return _response(status, "text/plain; charset=utf-8", f"{text}\n".encode())


def origin_is_allowed(headers: Headers, listed: Collection[str]) -> bool:
    """A desktop sends no Origin. A page must be this lobby's own, or from a listed origin."""
    origins, hosts = headers.get_all("Origin"), headers.get_all("Host")
    if not origins:
        return True
    if len(origins) != 1 or len(hosts) != 1:
        return False
    origin, host = origins[0].lower(), hosts[0].lower()
    return origin in listed or (origin in {f"http://{host}", f"https://{host}"} and _is_local(host))


def _is_local(host: str) -> bool:
    """A public name proves nothing: its owner can point it at this machine (DNS rebinding)."""
    name = ""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        ipaddress.ip_address(name)
    except ValueError:
        return bool(name) and "." not in name.removesuffix(".local")
    return True


def _response(status: HTTPStatus, content_type: str, body: bytes) -> Response:
    headers = Headers(
        {
            "Content-Type": content_type,
            "Content-Length": str(len(body)),
            "Cache-Control": "no-cache",
            "X-Content-Type-Options": "nosniff",
            "Connection": "close",
        }
    )
    return Response(status.value, status.phrase, headers, body)
