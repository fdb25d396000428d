#!/usr/bin/env python3
"""Draws the sprites of The Works, and writes them beside this script as Aseprite files."""

from pathlib import Path

from aseprite import encode
from effects import ember, puffs, shockwave
from enemies import drone, stove, windup
from foreman import foreman
from props import lamp, prizes, station, wrench
from tock import tock

SPRITES = (wrench, tock, windup, drone, stove, ember, foreman, shockwave, lamp, station, prizes, puffs)

if __name__ == "__main__":
    for draw in SPRITES:
        Path(__file__).with_name(f"{draw.__name__}.aseprite").write_bytes(encode(draw()))
