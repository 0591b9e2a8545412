"""From a maker's picture or polygons.txt to regions. A result is cached, and reading it back loads no image library."""

import json
from collections.abc import Sequence
from hashlib import sha256

from triplea_gen.board.tracing.trace import Colour, Gap, Trace
from triplea_gen.game.board import Point, Ring
from triplea_gen.system.cache import Files, cached, digest_of


def trace_picture(picture: bytes, line_colour: Colour | None) -> Trace:
    """Raises `UnusablePicture`."""

    def trace() -> Files:
        from triplea_gen.board.tracing.regions import regions_in_picture

        return regions_in_picture(picture, line_colour).as_files()

    key = digest_of("trace", sha256(picture).hexdigest(), line_colour)
    return Trace.from_files(cached(key, trace), key)


def trace_polygons(outlines: Sequence[list[Ring]], seas: Sequence[bool], size: Point, picture: bytes | None) -> Trace:
    """Region 1 is the first territory's outlines, and so on. A picture gives them their colours."""

    def trace() -> Files:
        from triplea_gen.board.tracing.polygons import regions_of_polygons

        return regions_of_polygons(outlines, seas, size, picture).as_files()

    key = digest_of("polygons", outlines, seas, size, picture and sha256(picture).hexdigest())
    return Trace.from_files(cached(key, trace), key)


def size_of_picture(picture: bytes) -> Point:
    """Raises `UnusablePicture`."""

    def measure() -> Files:
        from triplea_gen.board.tracing.opening import open_picture

        return {"size": json.dumps(open_picture(picture).size).encode()}

    width, height = json.loads(cached(digest_of("size", sha256(picture).hexdigest()), measure)["size"])
    return width, height


def is_opaque(picture: bytes) -> bool:
    """Whether nothing shows through any part of it. Raises `UnusablePicture`."""

    def look() -> Files:
        from triplea_gen.board.tracing.opening import open_picture

        image = open_picture(picture)
        return {"opaque": json.dumps(image.mode != "RGBA" or image.getchannel("A").getextrema()[0] == 255).encode()}

    return bool(json.loads(cached(digest_of("opaque", sha256(picture).hexdigest()), look)["opaque"]))


def gaps_between(trace: Trace, points: Sequence[Point]) -> list[Gap]:
    """The openings by which these points of one region reach each other: one fewer than there are points."""

    def search() -> Files:
        from triplea_gen.board.tracing.gaps import find_gaps

        return {"gaps": json.dumps(find_gaps(trace, points)).encode()}

    found = json.loads(cached(digest_of("gaps", trace.key, points), search)["gaps"])
    return [Gap(first, second, (x, y), width) for first, second, (x, y), width in found]
