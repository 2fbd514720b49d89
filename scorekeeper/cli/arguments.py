"""Types of arguments that commands share."""

import argparse
from collections.abc import Callable


def number_between(lowest: int, highest: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not lowest <= int(text) <= highest:
            raise argparse.ArgumentTypeError(f"must be from {lowest} to {highest}, not {text}")
        return int(text)

    whole_number.__name__ = "whole number"  # argparse names the type when `int` refuses
    return whole_number
