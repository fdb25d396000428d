"""The music of The Works. A score is notes and rests (-), each with its length in sixteenths, and bars between."""

from collections.abc import Callable
from functools import cache

from synth import (
    PULSE,
    RATE,
    SAW,
    SQUARE,
    TRIANGLE,
    Sound,
    add_to_loop,
    anvil,
    bell,
    click,
    gain,
    glide,
    mix,
    noise,
    pitch,
    shaped,
    struck,
    thump,
    tone,
    wobbling,
)

Instrument = Callable[[float, float], Sound]  # from hertz and seconds

CHORDS = {
    "Am": "A2 E3 A3 C4 E4", "A": "A2 E3 A3 C#4 E4", "Bb": "Bb2 F3 Bb3 D4 F4", "B": "B1 F#2 B3 D#4 F#4",
    "C": "C3 G2 G3 C4 E4", "Dm": "D2 A2 A3 D4 F4", "D": "D2 A2 A3 D4 F#4", "Em": "E2 B2 B3 E4 G4",
    "E": "E2 B2 G#3 B3 E4", "F": "F2 C3 A3 C4 F4", "Gm": "G2 D3 Bb3 D4 G4", "G": "G2 D3 B3 D4 G4",
}  # fmt: skip


@cache
def reed(hertz: float, seconds: float) -> Sound:
    return shaped(
        tone(wobbling(glide(hertz * 0.985, hertz, 0.03), 5.5, 0.004), seconds * 0.92, PULSE), 0.008, 0.7, 0.04
    )


@cache
def horn(hertz: float, seconds: float) -> Sound:
    pair = mix(tone(hertz * 0.997, seconds * 0.94, SAW), tone(hertz * 1.003, seconds * 0.94, SQUARE))
    return shaped(gain(pair, 0.6), 0.008, 0.9, 0.03)


@cache
def bass(hertz: float, seconds: float) -> Sound:
    return shaped(tone(hertz, seconds * 0.85, [1, 0.5, 0.3, 0.15, 0.1, 0.05]), 0.004, 0.3, 0.025)


@cache
def pluck(hertz: float, _seconds: float) -> Sound:
    return struck(hertz, 0.35, [(1, 1), (2, 0.25), (4, 0.3)])


@cache
def music_box(hertz: float, _seconds: float) -> Sound:
    return bell(hertz, 2.2)


@cache
def pad(hertz: float, seconds: float) -> Sound:
    return shaped(
        mix(tone(hertz * 0.998, seconds + 0.6, TRIANGLE), gain(tone(hertz * 1.003, seconds + 0.6), 0.5)),
        0.7,
        release=0.9,
    )


@cache
def drip(hertz: float, _seconds: float) -> Sound:
    return shaped(tone(glide(hertz * 0.55, hertz, 0.035), 0.12), 0.002, 0.025)


KICK = thump(150, 48, 0.16)
SNARE = mix(shaped(noise(2400, 0.14, 0.6), decay=0.04), gain(thump(260, 170, 0.08), 0.6))
HAT = shaped(noise(7500, 0.04), decay=0.01)
STEAM = shaped(noise(glide(5200, 3000, 0.4), 0.45), 0.05, 0.14, 0.1)
ANVIL = anvil(880, 0.4)


class Tune:
    """A loop with one chord to a bar, which parts are mixed into."""

    def __init__(self, tempo: float, bar: int, chords: str) -> None:
        self.step = 15 / tempo
        self.bar = bar
        self.chords = [CHORDS[name].split() for name in chords.split()]
        self.loop = [0.0] * round(len(self.chords) * bar * self.step * RATE)

    def play(self, instrument: Instrument, level: float, score: str, first_bar: int = 0, octave: float = 1) -> None:
        for number, bar in enumerate(score.split("|"), start=first_bar):
            at = 0
            for note, length in (word.split(":") for word in bar.split()):
                if note != "-":
                    sound = instrument(pitch(note) * octave, int(length) * self.step)
                    add_to_loop(self.loop, (number * self.bar + at) * self.step, sound, level)
                at += int(length)
            assert at == self.bar, f"bar {number + 1} has {at} sixteenths"

    def accompany(
        self, instrument: Instrument, level: float, figure: str, bars: range | None = None, octave: float = 1
    ) -> None:
        """Plays one bar's score on each chord, whose notes it names as {0} to {4}."""
        for number in bars or range(len(self.chords)):
            self.play(instrument, level, figure.format(*self.chords[number]), number, octave)

    def beat(self, sound: Sound, level: float, pattern: str, bars: range | None = None) -> None:
        """Strikes on each X of a pattern, and softly on each x."""
        for number in bars or range(len(self.chords)):
            for at, mark in enumerate(pattern):
                if mark != ".":
                    add_to_loop(
                        self.loop, (number * self.bar + at) * self.step, sound, level * (1 if mark == "X" else 0.5)
                    )

    def echo(self, sixteenths: int, level: float) -> None:
        """Repeats all that has been mixed so far."""
        dry = list(self.loop)
        for repeat in (1, 2, 3):
            add_to_loop(self.loop, repeat * sixteenths * self.step, dry, level**repeat)


def works() -> Sound:
    tune = Tune(104, 16, "Dm Dm Bb A Dm F Gm A Bb C Am Dm Gm Dm E A")
    call = """
        D5:2 -:1 D5:1 F5:2 A5:2 G5:3 F5:1 E5:2 F5:2 | D5:4 A4:2 -:4 A4:2 D5:2 E5:2 |
        F5:2 -:1 F5:1 Bb5:2 A5:2 G5:3 F5:1 D5:2 F5:2 | E5:6 C#5:2 A4:4 -:4 |
        D5:2 -:1 D5:1 F5:2 A5:2 G5:3 F5:1 E5:2 F5:2 | A5:4 C6:2 A5:2 F5:4 G5:2 A5:2 |
        Bb5:3 A5:1 G5:2 D5:2 G5:2 F5:2 E5:2 D5:2 | C#5:2 E5:2 A5:4 A4:4 -:4"""
    answer = """
        D6:6 C6:2 Bb5:4 F5:4 | G5:6 A5:2 G5:2 E5:2 C5:4 | C6:6 B5:2 A5:4 E5:4 | F5:6 G5:2 F5:2 E5:2 D5:4 |
        G5:3 A5:3 Bb5:2 D6:4 Bb5:4 | F5:3 G5:3 A5:2 D6:4 A5:4 |
        G#5:3 E5:3 B4:2 E5:2 F#5:2 G#5:2 B5:2 | A5:6 G5:2 E5:2 C#5:2 A4:4"""
    tune.play(reed, 0.42, call + "|" + answer, octave=0.5)
    tune.play(pluck, 0.3, call)
    tune.play(music_box, 0.2, answer, 8)
    tune.accompany(pluck, 0.2, "-:2 {3}:2 -:1 {2}:1 {4}:2 -:2 {3}:2 -:1 {2}:1 {4}:2", range(8))
    tune.accompany(pluck, 0.16, "{2}:1 {3}:1 {4}:1 {3}:1 " * 4, range(8, 16), 2)
    tune.echo(3, 0.22)
    tune.accompany(bass, 0.55, "{0}:3 {0}:1 -:2 {1}:2 {0}:2 -:1 {0}:1 {1}:2 {0}:2")
    tune.beat(click(1900), 0.3, "X.x.....X.x.....")
    tune.beat(click(1250), 0.3, "....X.x.....X.xx")
    tune.beat(KICK, 0.7, "X.....x.X.......")
    tune.beat(SNARE, 0.26, "....X.......X...", range(4, 16))
    tune.beat(ANVIL, 0.12, "............X...", range(1, 16, 2))
    tune.beat(STEAM, 0.2, "..............X.", range(3, 16, 4))
    return tune.loop


def cellar() -> Sound:
    tune = Tune(72, 12, "Am Am F E Am C Dm E F Em Dm Am Bb Am E E")
    tune.play(
        music_box,
        0.5,
        """
        E5:4 A5:4 B5:2 C6:2 | B5:6 A5:2 E5:4 | F5:4 A5:4 E6:4 | B5:8 -:4 |
        E5:4 A5:4 B5:2 C6:2 | E6:6 D6:2 G5:4 | F5:4 A5:2 D6:2 C6:2 A5:2 | G#5:8 -:4 |
        -:4 C6:4 A5:4 | B5:6 G5:2 E5:4 | -:4 A5:4 F5:4 | E5:6 C5:2 A4:4 |
        D5:4 F5:4 Bb5:4 | A5:6 E5:2 C5:4 | B4:4 F5:4 E5:4 | -:12""",
    )
    tune.accompany(music_box, 0.2, "{2}:4 -:2 {4}:2 {3}:4")
    for bar, drops in (
        (1, "-:7 E7:5"),
        (3, "-:6 B6:3 E7:3"),
        (6, "-:1 A6:11"),
        (7, "-:5 E7:4 B6:3"),
        (10, "-:1 D7:11"),
        (13, "-:9 C7:3"),
        (15, "-:2 B6:3 E7:4 G#6:3"),
    ):
        tune.play(drip, 0.25, drops, bar)
    tune.echo(3, 0.36)
    tune.accompany(pad, 0.12, "{0}:12")
    tune.accompany(pad, 0.05, "{3}:12")
    return tune.loop


def foreman() -> Sound:
    tune = Tune(156, 16, "Em Em F Em Em Em C B " * 2 + "Am Em F Em C D B B")
    threat = """
        E4:3 E4:3 G4:2 B4:4 Bb4:2 A4:2 | G4:3 E4:3 D4:2 E4:6 -:2 |
        F4:3 F4:3 A4:2 C5:4 B4:2 A4:2 | B4:3 G4:3 F4:2 E4:6 -:2 |
        E4:3 E4:3 G4:2 B4:4 D5:2 E5:2 | G5:3 F#5:3 E5:2 B4:6 -:2 |
        C5:3 E5:3 G5:2 F#5:2 E5:2 C5:2 E5:2 | D#5:6 B4:2 F#4:4 -:4"""
    tune.play(horn, 0.5, threat + "|" + threat)
    tune.play(reed, 0.24, threat, 8, 2)
    tune.play(
        horn,
        0.5,
        """
        A5:8 E5:4 C5:4 | G5:8 E5:4 B4:4 | A5:6 G5:2 F5:4 C5:4 | E5:12 -:4 |
        E5:3 G5:3 C6:2 B5:4 G5:4 | F#5:3 A5:3 D6:2 C6:4 A5:4 |
        B5:3 B5:3 B5:2 A5:3 A5:3 A5:2 | F#5:2 D#5:2 B4:2 A4:2 F#4:2 D#4:2 B3:4""",
        16,
    )
    tune.accompany(pluck, 0.2, "{2}:1 {4}:1 {3}:1 {4}:1 " * 4, range(8, 24), 2)
    tune.echo(3, 0.16)
    tune.accompany(bass, 0.62, "{0}:2 {0}:1 {0}:1 {0}:2 {1}:2 " * 2)
    tune.beat(KICK, 0.85, "X...X...X...X..x")
    tune.beat(SNARE, 0.5, "....X.......X...")
    tune.beat(SNARE, 0.45, "........x.xx.xXX", range(7, 24, 8))
    tune.beat(HAT, 0.22, "x.Xxx.X.x.Xxx.X.")
    tune.beat(ANVIL, 0.2, "X.....x.........", range(0, 24, 2))
    tune.beat(STEAM, 0.35, "X", range(0, 24, 4))
    return tune.loop


TUNES = (works, cellar, foreman)
