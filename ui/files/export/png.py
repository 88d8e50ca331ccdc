"""A picture as a PNG. pygame's own encoder takes some twenty times as long."""

import struct

import pygame
from isal import isal_zlib


def encode(picture: pygame.Surface) -> bytes:
    width, height = picture.size
    packed = pygame.Surface(picture.size, 0, 24, (0xFF, 0xFF00, 0xFF0000, 0))
    packed.blit(picture)  # which is several times quicker than `image.tobytes`
    pixels, pitch = memoryview(packed.get_buffer().raw), packed.get_pitch()
    rows = (pixels[start : start + 3 * width] for start in range(0, len(pixels), pitch))
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),  # 8 bits of each of R, G, B
        b"IDAT": isal_zlib.compress(b"\0".join([b"", *rows]), 1),  # no row is filtered
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(body).to_bytes(4) + kind + body + isal_zlib.crc32(kind + body).to_bytes(4)
        for kind, body in chunks.items()
    )
