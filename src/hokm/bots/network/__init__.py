"""The network behind `neural` and `search`: what it is shown, what it computes, whom it expects."""

import hokm.batch  # noqa: F401 (says what to install if NumPy is missing)
