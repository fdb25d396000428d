"""A small synthesiser. A sound is a list of samples, and a curve is a function of seconds."""

import math
import random
from collections.abc import Callable
from itertools import zip_longest

RATE = 22050

Sound = list[float]
Curve = Callable[[float], float]

SINE = [1.0]  # a timbre is the levels of its harmonics
TRIANGLE = [1.0, 0, -0.11, 0, 0.04]
SQUARE = [1.0, 0, 0.33, 0, 0.2, 0, 0.12, 0, 0.06]
PULSE = [1.0, 0.7, 0.33, 0, -0.18, -0.18, -0.09, 0, 0.04]
SAW = [1 / harmonic for harmonic in range(1, 15)]


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def pitch(note: str) -> float:
    """The hertz of a note such as A4, C#5 or Bb2."""
    semitone = "C D EF G A B".index(note[0]) + note.count("#") - note.count("b") + 12 * int(note[-1])
    return 440 * math.pow(2, (semitone - 57) / 12)


def glide(start: float, end: float, seconds: float) -> Curve:
    """A pitch that slides evenly, and then stays."""
    return lambda time: start * math.pow(end / start, min(time / seconds, 1))


def wobbling(hertz: Curve, rate: float, depth: float) -> Curve:
    return lambda time: hertz(time) * (1 + depth * math.sin(math.tau * rate * time))


def as_curve(value: Curve | float) -> Curve:
    if callable(value):
        return value
    level = value
    return lambda _: level


def tone(hertz: Curve | float, seconds: float, timbre: list[float] = SINE) -> Sound:
    """A wave without the harmonics that would alias."""
    steps = [as_curve(hertz)(time) / RATE for time in times(seconds)]
    harmonics = list(enumerate(timbre[: int(0.48 / max(steps))], start=1))
    size = 2048
    table = [
        sum(level * math.sin(math.tau * number * index / size) for number, level in harmonics) for index in range(size)
    ]
    phase, sound = 0.0, []
    for step in steps:
        sound.append(table[int(phase * size) % size])
        phase += step
    return sound


def noise(hertz: Curve | float, seconds: float, sharpness: float = 1, seed: int = 0) -> Sound:
    """Noise through a band-pass filter."""
    source = random.Random(seed)
    band = low = 0.0
    sound = []
    for time in times(seconds):
        gain = math.tan(math.pi * as_curve(hertz)(time) / RATE)
        out = (band + gain * (source.uniform(-1, 1) - low)) / (1 + gain * (gain + 1 / sharpness))
        band = 2 * out - band
        low += 2 * gain * out
        sound.append(out)
    return at_level(sound, -6)


def shaped(sound: Sound, attack: float = 0.002, decay: float = math.inf, release: float = 0.01) -> Sound:
    """Fades in, dies away with the time constant `decay`, and fades out."""
    end = (len(sound) - 1) / RATE
    return [
        sample * min(time / attack, (end - time) / release, 1) * math.exp(-max(time - attack, 0) / decay)
        for time, sample in zip(times(len(sound) / RATE), sound)
    ]


def gain(sound: Sound, factor: float) -> Sound:
    return [sample * factor for sample in sound]


def at_level(sound: Sound, decibels: float) -> Sound:
    """Scales a sound to this RMS level."""
    return gain(sound, math.pow(10, decibels / 20) / math.sqrt(sum(sample * sample for sample in sound) / len(sound)))


def later(seconds: float, sound: Sound) -> Sound:
    return [0.0] * round(seconds * RATE) + sound


def mix(*sounds: Sound) -> Sound:
    return [sum(samples) for samples in zip_longest(*sounds, fillvalue=0.0)]


def add_to_loop(loop: Sound, seconds: float, sound: Sound, level: float = 1) -> None:
    """Mixes a sound into a loop, so that what runs off its end comes in at its start."""
    start = round(seconds * RATE) % len(loop)
    while sound:
        part, sound = sound[: len(loop) - start], sound[len(loop) - start :]
        loop[start : start + len(part)] = [old + level * new for old, new in zip(loop[start : start + len(part)], part)]
        start = 0


def struck(hertz: float, seconds: float, partials: list[tuple[float, float]]) -> Sound:
    """Something that rings at these multiples of its pitch, with these levels. The higher die sooner."""
    audible = [(multiple, level) for multiple, level in partials if multiple * hertz < 0.45 * RATE]
    return mix(
        *(
            gain(shaped(tone(hertz * multiple, seconds), 0.001, seconds / 4 / math.sqrt(multiple), seconds / 5), level)
            for multiple, level in audible
        )
    )


def bell(hertz: float, seconds: float) -> Sound:
    return struck(hertz, seconds, [(1, 1), (2, 0.3), (3, 0.12), (5.4, 0.14)])


def anvil(hertz: float, seconds: float) -> Sound:
    return struck(hertz, seconds, [(1, 1), (1.51, 0.6), (2.32, 0.7), (2.93, 0.4), (4.17, 0.3)])


def thump(start: float, end: float, seconds: float) -> Sound:
    return shaped(tone(glide(start, end, seconds / 2), seconds, TRIANGLE), 0.001, seconds / 3, seconds / 4)


def click(hertz: float) -> Sound:
    return shaped(mix(tone(hertz, 0.035), noise(hertz * 1.6, 0.035, 3)), 0.0005, 0.006)
