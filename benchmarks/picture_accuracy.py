"""How well boards are read from their pictures, judged by the games that are played on them.

python benchmarks/picture_accuracy.py ../shared/corpus/boards/* [--polygons] [--list]

Each folder holds board.png, points.txt (a point inside each territory), polygons.txt and game.xml. The variant is the
picture and the points, with `wrap` if the game has a border from one edge to the other.
"""

import argparse
import json
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from triplea_gen.diagnostics.findings import Findings
from triplea_gen.language.board.files import lines_in
from triplea_gen.language.board.reading import read_board
from triplea_gen.language.tree.load import parse_yaml


class Score(NamedTuple):
    borders: int
    missed: list
    invented: list
    territories: int
    mistaken: list  # Land taken for sea, or sea for land.
    errors: list

    def __str__(self):
        found, right = self.borders - len(self.missed), self.territories - len(self.mistaken)
        return (
            f"{found} of {self.borders} borders found ({found / self.borders:.1%}), "
            f"{len(self.invented)} invented ({len(self.invented) / self.borders:.1%}), "
            f"{right} of {self.territories} right as land or sea ({right / self.territories:.1%}), "
            f"{len(self.errors)} errors"
        )


def score(folder, polygons=False):
    game = etree.parse(folder / "game.xml", etree.XMLParser(load_dtd=False))
    points = {line.name: line.points()[0] for line in lines_in((folder / "points.txt").read_bytes(), "(")}
    water = {each.get("name"): each.get("water") == "true" for each in game.iter("territory")}
    points = {name: point for name, point in points.items() if name in water}
    borders = {frozenset((each.get("t1"), each.get("t2"))) for each in game.iter("connection")}
    borders = {pair for pair in borders if len(pair) == 2 and pair <= points.keys()}
    width = max(x for x, _ in points.values())
    wraps = any(abs(points[first][0] - points[second][0]) > 0.75 * width for first, second in borders)
    section = {"polygons": "polygons.txt"} if polygons else {"picture": "board.png", "points": points}
    section["wrap"] = "east-west" if wraps else "none"
    findings = Findings()
    board = read_board(parse_yaml(json.dumps(section, indent=1), str(folder / "variant.yaml"), findings), findings)
    found = {pair for pair in map(frozenset, board.borders) if pair <= points.keys()}
    seas = {name: keys["sea"] == "true" for name, keys in board.territories.items()}
    return Score(
        len(borders),
        sorted(map(sorted, borders - found)),
        sorted(map(sorted, found - borders)),
        len(points),
        [name for name in points if seas.get(name) != water[name]],
        [each.message for each in findings if each.severity == "error"],
    )


def pooled(scores):
    return Score(*(sum(parts[1:], parts[0]) for parts in zip(*scores, strict=True)))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--polygons", action="store_true", help="read polygons.txt instead of the picture")
    parser.add_argument("--list", action="store_true", help="name each fault")
    arguments = parser.parse_args()
    scores = [score(folder, arguments.polygons) for folder in arguments.folders]
    for folder, each in zip(arguments.folders, scores, strict=True):
        print(f"{folder.name}: {each}")
        for kind in ("missed", "invented", "mistaken", "errors") if arguments.list else ():
            print(f"  {kind}: {getattr(each, kind)}")
    print(f"pooled: {pooled(scores)}")


if __name__ == "__main__":
    main()
