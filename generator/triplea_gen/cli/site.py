from pathlib import Path
from typing import Annotated

import typer

from triplea_gen.cli.build import ArtOption, Variants
from triplea_gen.cli.package import Previous


def command(
    paths: Variants,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Where the site goes.")] = Path("site"),
    art: ArtOption = "drawn",
    previous: Previous = None,
    title: Annotated[str | None, typer.Option("--title", metavar="TEXT", help="The site's heading.")] = None,
) -> None:
    """Write a static download page, with the zips and a printable sheet for each game.

    Example: triplea-gen site my-variant -o site
    """
    from triplea_gen.commands.building import compile_arguments
    from triplea_gen.commands.release.package import make_packages
    from triplea_gen.commands.release.site import site_files
    from triplea_gen.commands.report import print_findings
    from triplea_gen.system.writing import write_folder

    packages = make_packages(compile_arguments(paths), art, previous or ())
    print_findings(dict.fromkeys(warning for package in packages for warning in package.warnings))
    write_folder(output, site_files(packages, art, title))
    print(f"Wrote {output / 'index.html'}. Open it in a browser, or copy the whole folder to any web host.")
