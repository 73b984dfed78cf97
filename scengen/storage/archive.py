"""Zip archives whose bytes depend on their contents alone."""

import io
import zipfile
from collections.abc import Mapping

_ALREADY_COMPRESSED = (".png", ".jpg", ".jpeg", ".gif", ".xz", ".zip", ".vmod")
_UNIX = 3


def zip_bytes(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            member = zipfile.ZipInfo(name)
            member.create_system = _UNIX
            member.external_attr = 0o100644 << 16
            stored = name.lower().endswith(_ALREADY_COMPRESSED)
            archive.writestr(member, files[name], zipfile.ZIP_STORED if stored else zipfile.ZIP_DEFLATED, 3)
    return buffer.getvalue()
