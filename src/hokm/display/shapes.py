"""The colours and the pieces of SVG that every picture is made of.

Notebook viewers strip styles and ids, so everything is said in presentation attributes.
"""

import unicodedata
from bisect import bisect
from functools import lru_cache
from html import escape
from itertools import accumulate

FELT, RAIL, FELT_LINE = "#11604f", "#0b3a33", "#2f7d6a"
PAPER, SHADED_PAPER, EDGE = "#fffdf7", "#cad4cd", "#66756f"
INK, RED, LAPIS = "#1b1f27", "#b0101d", "#24468f"
SUGGESTED_PAPER = "#ffeaa6"
GOLD, CREAM, MIST = "#f5c95c", "#fff8e6", "#bfdcd2"
SIDE_COLOURS = ("#7fd6ff", "#ffa98a", "#d9b8ff")

_FONTS = "Vazirmatn,'Segoe UI','Noto Sans','Noto Sans Arabic',Tahoma,Arial,sans-serif"


def picture(
    body: str, width: float, height: float, description: str, lang: str, *, controls: bool = False
) -> str:
    """A whole image on its own felt. A screen reader skips what is inside an `img`."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" role="{"group" if controls else "img"}" '
        f'aria-label="{escape(description)}" lang="{lang}" direction="ltr" '
        f'font-family="{_FONTS}" text-anchor="middle">'
        f"{'' if controls else f'<title>{escape(description)}</title>'}"
        f"{box(0, 0, width, height, FELT, radius=14)}{body}</svg>"
    )


def box(
    x: float, y: float, width: float, height: float, fill: str, radius: float, extra: str = ""
) -> str:
    """A rounded rectangle, from its top left corner."""
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}" '
        f'fill="{fill}"{extra}/>'
    )


def stroke(colour: str, width: float = 1) -> str:
    """The attributes of an outline."""
    return f' stroke="{colour}"' + (f' stroke-width="{width:g}"' if width != 1 else "")


def at(x: float, y: float, body: str, then: str = "") -> str:
    """Something drawn round the origin, moved to a point. `then` is a further transform."""
    return f'<g transform="translate({x:.4g} {y:.4g}){then}">{body}</g>'


def text(
    words: str,
    x: float,
    y: float,
    size: float,
    fill: str,
    *,
    start: bool = False,
    bold: bool = False,
    rtl: bool = False,
) -> str:
    """One line, centred on a point or with `start`, beginning at it."""
    options = (
        ' font-weight="700"' * bold + ' direction="rtl"' * rtl + ' text-anchor="start"' * start
    )
    return (
        f'<text x="{x:.4g}" y="{y + 0.35 * size:.4g}" font-size="{size:.3g}" fill="{fill}"'
        f"{options}>{escape(words, quote=False)}</text>"
    )


def text_width(words: str, size: float) -> float:
    """A generous guess, as the viewer's fonts are not known."""
    return size * sum(map(_letter_width, words))


def shortened(words: str, size: float, room: float) -> str:
    """The words, or as many of their letters as fit in front of an ellipsis."""
    if text_width(words, size) <= room:
        return words
    ends = list(accumulate(map(_letter_width, words)))
    return words[: bisect(ends, room / size - _letter_width("…"))].rstrip() + "…"


def size_to_fit(words: str, size: float, room: float) -> float:
    """`size`, or a smaller one if the words need it."""
    return min(size, room / max(text_width(words, 1), 1))


@lru_cache(maxsize=1024)
def _letter_width(letter: str) -> float:
    if letter in " .,:;'!|iIjlftr·-ا":
        return 0.36
    if letter in "mwMW@%…سشصض":
        return 0.98
    if letter.isascii():
        return 0.72 if letter.isupper() else 0.61
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.25
    return 0.56 if unicodedata.bidirectional(letter) in ("AL", "AN", "EN") else 0.8
