"""Emits the names of the core's rules, for the test that each has its cases."""

from model import Grammar
from rule_table import read_checks


def files(_: Grammar) -> dict[str, str]:
    names = sorted(rule.name for check in read_checks() for rule in check.rules)
    return {"tests/support/generated/rules.txt": "\n".join(names)}
