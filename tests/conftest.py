"""Hypothesis draws the same examples on every run, and no test is timed.

`pytest --hypothesis-profile=explore` draws fresh ones instead.
"""

from hypothesis import HealthCheck, settings

_UNTIMED = {"deadline": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("seeded", derandomize=True, database=None, **_UNTIMED)
settings.register_profile("explore", derandomize=False, max_examples=1000, **_UNTIMED)
settings.load_profile("seeded")
