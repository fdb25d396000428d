#!/usr/bin/env python3
"""Writes the sounds of The Works beside this script, and its music in assets/music. It needs SoX."""

import subprocess
from array import array
from pathlib import Path

from sounds import SOUNDS
from synth import RATE, Sound, at_level
from tunes import TUNES

HERE = Path(__file__).resolve().parent
MUSIC_LEVEL = -22.5  # dB RMS, as Coil's other music


def write(file: Path, sound: Sound, *options: str) -> None:
    assert max(sound) < 1 and min(sound) > -1, f"{file.name} clips"
    source = ["-t", "f32", "-r", str(RATE), "-c", "1", "-"]
    subprocess.run(["sox", "-R", "-D", *source, *options, str(file)], input=array("f", sound).tobytes(), check=True)


if __name__ == "__main__":
    for effect, level in SOUNDS.items():
        write(HERE / f"{effect.__name__}.wav", at_level(effect(), level), "-b", "16", "-e", "signed")
    for tune in TUNES:
        write(
            HERE.parents[1] / "music" / f"{tune.__name__}.ogg",
            at_level(tune(), MUSIC_LEVEL),
            "-C",
            "2",
            "--comment",
            "",
        )
