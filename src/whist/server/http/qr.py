"""Links as QR codes."""

from io import BytesIO
from urllib.parse import quote

TYPE = "image/svg+xml"


def picture(url: str) -> bytes:
    import segno

    drawn = BytesIO()
    segno.make_qr(url).save(drawn, kind="svg", omitsize=True, light="#fff")
    return drawn.getvalue()


def data_address(url: str) -> str:
    return f"data:{TYPE};charset=utf-8,{quote(picture(url))}"
