"""Joins Markdown pages and their pictures into the one HTML file that Help opens.

It is one file because a sandbox hands the browser only that. A broken link fails the build.
"""

import argparse
import base64
import re
import sys
from pathlib import Path

import markdown  # type: ignore[import]

TITLE = "Knightshift Manual"


def convert(page: Path, pictures: list[Path]) -> str:
    """The page as a section, with its name before each id. Adds its pictures to the list."""

    def link(match: re.Match[str]) -> str:
        name, _, heading = match[1].partition("#")
        target = Path(name).stem or page.stem
        return f'<a href="#{target}/{heading}"' if heading else f'<a href="#{target}"'

    def embed(match: re.Match[str]) -> str:
        pictures.append(page.parent / match[2])
        data = base64.b64encode(pictures[-1].read_bytes()).decode()
        return f'{match[1]}"data:image/png;base64,{data}"'

    html = markdown.markdown(page.read_text("utf-8"), extensions=["fenced_code", "tables", "toc"])
    # Python-Markdown keeps the backslash of a bar that is escaped within a table's code.
    html = re.sub(r"<td\b.*?</td>", lambda cell: cell[0].replace("\\|", "|"), html)
    html = re.sub(r'(<h\d id=")', rf"\1{page.stem}/", html)
    html = re.sub(r'<a href="(?!https?:)([^"]*)"', link, html)
    html = re.sub(r'(<img [^>]*src=)"([^"]*)"', embed, html)
    return f'<section id="{page.stem}">\n{html}\n</section>\n'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("style", type=Path)
    parser.add_argument("pages", type=Path, nargs="+")
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--depfile", type=Path, required=True)
    arguments = parser.parse_args()

    pictures: list[Path] = []
    body = "".join(convert(page, pictures) for page in arguments.pages)
    broken = set(re.findall(r'<a href="#([^"]*)"', body)) - set(re.findall(r' id="([^"]*)"', body))
    if broken:
        sys.exit(f"The manual has links to no page or heading: {', '.join(sorted(broken))}")

    contents = "".join(f'<a href="#{name}">{title}</a>\n' for name, title
                       in re.findall(r'<section id="([^"]*)">\n<h1[^>]*>(.*)</h1>', body))
    arguments.output.write_text(
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{TITLE}</title>\n<style>\n{arguments.style.read_text('utf-8')}</style>\n"
        f"<nav>\n<strong>{TITLE}</strong>\n{contents}</nav>\n<main>\n{body}</main>\n</html>\n",
        "utf-8")
    paths = (str(picture).replace(" ", "\\ ") for picture in pictures)
    arguments.depfile.write_text(f"{arguments.output}: {' '.join(paths)}\n", "utf-8")


if __name__ == "__main__":
    main()
