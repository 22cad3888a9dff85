from pathlib import Path

import pytest

from hokm.errors import CODES, HokmError, needs_extra, quote
from tests.tabletop import refused


def test_a_refusal_is_a_value_error_with_a_code_and_details():
    error = HokmError("card_not_held", "choose one of yours", card="AS")
    assert isinstance(error, ValueError)
    assert (str(error), error.details) == ("choose one of yours", {"card": "AS"})
    with refused("card_not_held"):
        raise error


def test_a_missing_package_says_what_to_install_and_is_an_import_error():
    with refused("missing_extra", r'pip install "hokm\[sim\]"'), needs_extra("sim"):
        import no_such_package
    with pytest.raises(ImportError), needs_extra("sim"):
        import no_such_package  # noqa: F401


@pytest.mark.parametrize(
    "value",
    ["x" * 10**6, "a\nb\x1b[2J\u2028", 10**5000, [10**5000], [["x" * 99] * 9] * 9, b"\n" * 999],
    ids=type,
)
def test_input_is_quoted_on_one_short_printable_line(value):
    assert quote(value).isprintable()
    assert len(quote(value)) < 80


def test_the_docs_explain_every_code():
    page = (Path(__file__).parent.parent / "docs" / "api.md").read_text(encoding="utf-8")
    assert [code for code in CODES if f"| `{code}` |" not in page] == []
