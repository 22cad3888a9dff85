import json
from pathlib import Path

import pytest

NOTEBOOKS = sorted((Path(__file__).parents[2] / "docs/examples").glob("*.ipynb"))
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


@each_notebook
def test_a_notebook_is_committed_without_its_output(path):
    assert not any(cell.get("outputs") for cell in json.loads(path.read_bytes())["cells"])


@pytest.mark.full
@each_notebook
def test_a_notebook_runs_and_draws(path, tmp_path):
    import nbclient
    import nbformat

    notebook = nbformat.read(path, as_version=4)
    nbclient.execute(notebook, cwd=tmp_path, timeout=300)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    kinds = {kind for output in outputs for kind in output.get("data", ())}
    assert {"image/svg+xml", "text/html"} <= kinds
    # IPython prints a failed `_repr_svg_` and goes on, so it does not fail the cell.
    assert [output for output in outputs if output.output_type == "error"] == []
