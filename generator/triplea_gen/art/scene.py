"""One layer of a board, as shapes that can be painted a part at a time, so that no board needs much memory."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from triplea_gen.art.pen import Ink, round_line

Box = tuple[int, int, int, int]
Points = Sequence[tuple[float, float]]

_FINE = 2


class _Shape(NamedTuple):
    reach: tuple[float, float, float, float]
    points: Points
    width: float  # Nothing, for a filled shape.
    ink: Ink


def _premultiplied(ink: Ink) -> Ink:
    return (*(part * ink[3] // 255 for part in ink[:3]), ink[3]) if len(ink) > 3 else (*ink, 255)


class Scene:
    """A shape replaces what is under it, even where it is translucent. Pictures are laid over all the shapes."""

    def __init__(self, ground: Ink = (0, 0, 0, 0)) -> None:
        self._ground = _premultiplied(ground)
        self._shapes: list[_Shape] = []
        self._pictures: list[tuple[Box, Image.Image]] = []
        self.ground_picture: Image.Image | None = None  # From the top left corner, over the shapes.
        self.backdrop: Callable[[Box], Image.Image] | None = None  # Paints what lies under the shapes in a box.

    def fill(self, points: Points, ink: Ink) -> None:
        self.line(points, 0, ink)

    def outline(self, points: Points, width: float, ink: Ink) -> None:
        self.line([*points, *points[:1]], width, ink)

    def line(self, points: Points, width: float, ink: Ink) -> None:
        if len(points) > 1:
            across, down = zip(*points, strict=True)
            reach = (min(across) - width, min(down) - width, max(across) + width, max(down) + width)
            self._shapes.append(_Shape(reach, points, width, _premultiplied(ink)))

    def lay(self, picture: Image.Image, left: float, top: float) -> None:
        x, y = round(left), round(top)
        self._pictures.append(((x, y, x + picture.width, y + picture.height), picture))

    def centre(self, picture: Image.Image, x: float, y: float) -> None:
        self.lay(picture, x - picture.width / 2, y - picture.height / 2)

    def shapes_in(self, box: Box, scale: float = 1) -> Image.Image:
        left, top, right, bottom = box
        size = (max(1, round((right - left) * scale)), max(1, round((bottom - top) * scale)))
        shapes = [shape for shape in self._shapes if _meet(shape.reach, box)]
        fine = _FINE if shapes else 1
        image = Image.new("RGBa", (size[0] * fine, size[1] * fine), self._ground)
        draw, factor = ImageDraw.Draw(image), scale * fine
        for _, points, width, ink in shapes:
            placed = [((x - left + 0.25) * factor, (y - top + 0.25) * factor) for x, y in points]
            if width:
                round_line(draw, placed, max(1, width * factor), ink)
            else:
                draw.polygon(placed, ink)
        return image.reduce(fine).convert("RGBA")

    def painted(self, box: Box) -> Image.Image:
        image = self.shapes_in(box)
        if self.backdrop:
            image = Image.alpha_composite(self.backdrop(box), image)
        if self.ground_picture:
            image.alpha_composite(part_of(self.ground_picture, box))
        self.lay_pictures(image, box)
        return image

    def lay_pictures(self, image: Image.Image, box: Box) -> None:
        for reach, picture in self._pictures:
            if _meet(reach, box):
                image.alpha_composite(picture, (reach[0] - box[0], reach[1] - box[1]))


def part_of(picture: Image.Image, box: Box) -> Image.Image:
    """Transparent where the box runs over the picture's edge."""
    left, top, right, bottom = box
    part = Image.new("RGBA", (right - left, bottom - top))
    if left < picture.width and top < picture.height:
        part.paste(picture.crop((left, top, min(right, picture.width), min(bottom, picture.height))))
    return part


def _meet(first: Sequence[float], second: Box) -> bool:
    return first[0] <= second[2] and first[2] >= second[0] and first[1] <= second[3] and first[3] >= second[1]
