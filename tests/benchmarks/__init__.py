"""Benchmarks, run on demand with `python -m tests.benchmarks [NAME ...]`. They are not tests."""
