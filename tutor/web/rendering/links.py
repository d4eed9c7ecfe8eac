"""Links for other devices, and their QR codes."""

import segno
from flask import request
from markupsafe import Markup

from tutor.web.visitor.preferences import current_site


def public_url(path: str) -> str:
    """A teacher at the laptop itself sees an address that no other device can open."""
    return (current_site().public_url or request.host_url.rstrip("/")) + path


def qr_code(url: str) -> Markup:
    code = segno.make_qr(url, error="m")
    return Markup(code.svg_inline(omitsize=True, svgclass="qr", lineclass=None, light="#fff", border=3))
