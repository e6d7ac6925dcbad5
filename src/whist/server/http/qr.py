"""Links as QR codes."""

from io import BytesIO
from urllib.parse import quote


def data_address(url: str) -> str:
    # Imported here, so that the server's start does not wait for it.
    import segno

    segno.make_qr(url).save(drawn := BytesIO(), kind="svg", omitsize=True, light="#fff")
    return f"data:image/svg+xml;charset=utf-8,{quote(drawn.getvalue())}"
