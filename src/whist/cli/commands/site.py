"""`whist site`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer


def site(
    folder: Annotated[Path, typer.Argument(help="It is made if need be, and its other files are kept.")],
) -> None:
    """Write a site that needs no server, for any host of plain files."""
    from whist.assets.files import page_files
    from whist.assets.folder import check_folder, write_site
    from whist.assets.runtime import runtime

    check_folder(folder, page_files("site"))
    files = page_files("site", runtime(partial(print, flush=True)))
    write_site(folder, files)
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.0f} MB in all, to {folder}")
    print(f'Upload that folder to any host, or try it: python -m http.server --directory "{folder}"')
