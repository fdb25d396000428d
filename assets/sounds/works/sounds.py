"""The sound effects of The Works."""

import math
import random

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
    later,
    mix,
    noise,
    pitch,
    shaped,
    thump,
    tone,
    wobbling,
)


def chimes(notes: str, gap: float, ring: float) -> Sound:
    return mix(*(later(index * gap, bell(pitch(note), ring)) for index, note in enumerate(notes.split())))


def ratchet(clicks: int, seconds: float) -> Sound:
    """Clicks that speed up and rise."""
    shares = [index / clicks for index in range(clicks)]
    return mix(*(later(seconds * math.pow(share, 0.65), click(1100 + 900 * share)) for share in shares))


def steam_whistle(start: float, end: float, seconds: float) -> Sound:
    """Three pipes in a minor chord, with breath."""
    pipes = [
        tone(wobbling(glide(start * step, end * step, seconds * 0.8), 9, 0.006), seconds, TRIANGLE)
        for step in (1, 1.19, 1.5)
    ]
    return mix(*pipes, gain(noise(glide(start * 4, end * 4, seconds), seconds, 1.5), 1.6))


def swing() -> Sound:
    return shaped(noise(glide(700, 3200, 0.09), 0.12, 3), 0.035, release=0.08)


def hit() -> Sound:
    return mix(thump(320, 90, 0.12), gain(anvil(620, 0.12), 0.45), shaped(noise(2200, 0.05), decay=0.012))


def clang() -> Sound:
    return mix(anvil(1480, 0.25), click(3000), gain(shaped(tone(glide(3400, 1900, 0.2), 0.22), 0.02, 0.08), 0.35))


def crumble() -> Sound:
    chance = random.Random(3)
    stones = [
        later(
            index * 0.026, gain(shaped(noise(chance.uniform(350, 1700), 0.065, 2, index), decay=0.018), 1 - index / 13)
        )
        for index in range(10)
    ]
    return mix(gain(thump(170, 60, 0.16), 0.8), *stones)


def blast() -> Sound:
    rush = shaped(noise(glide(1800, 130, 0.3), 0.4, 0.7), decay=0.12, release=0.1)
    return mix(gain(rush, 1.4), thump(190, 42, 0.3), gain(later(0.09, anvil(1900, 0.16)), 0.08))


def wind() -> Sound:
    return mix(ratchet(15, 0.48), gain(shaped(tone(glide(140, 420, 0.5), 0.5, SAW), 0.45, release=0.03), 0.13))


def aim() -> Sound:
    return mix(
        shaped(tone(glide(830, 990, 0.06), 0.11, SQUARE), release=0.03),
        later(0.2, shaped(tone(glide(1240, 1480, 0.08), 0.2, SQUARE), release=0.09)),
    )


def spit() -> Sound:
    return mix(thump(480, 110, 0.1), gain(shaped(noise(glide(2400, 600, 0.2), 0.2), 0.01, 0.06, 0.05), 0.8))


def ignite() -> Sound:
    whoomp = shaped(noise(glide(140, 1100, 0.2), 0.35, 1.4), 0.07, 0.1, 0.1)
    return mix(whoomp, gain(later(0.08, chimes("A5 E6", 0.06, 0.36)), 0.55))


def save() -> Sound:
    chord = mix(*(tone(pitch(note), 0.62, TRIANGLE) for note in ("F4", "A4", "C5", "E5")))
    return mix(
        ratchet(7, 0.25),
        later(0.28, mix(gain(shaped(chord, 0.03, 0.4, 0.25), 0.25), gain(chimes("F5 A5 C6", 0.05, 0.5), 0.4))),
    )


def prize() -> Sound:
    def horns(notes: str, seconds: float) -> Sound:
        voices = [
            tone(wobbling(glide(pitch(note), pitch(note), 1), 6, 0.004), seconds, PULSE) for note in notes.split()
        ]
        return shaped(mix(*voices), 0.012, 0.7, seconds / 3)

    calls = [
        (0, "D5 A4", 0.11),
        (0.12, "D5 A4", 0.11),
        (0.24, "D5 A4", 0.11),
        (0.36, "F5 D5 Bb3", 0.2),
        (0.57, "G5 E5 C4", 0.2),
        (0.78, "A5 F#5 D5 D4", 0.82),
    ]
    return mix(
        *(later(start, horns(notes, seconds)) for start, notes, seconds in calls),
        later(0.78, chimes("D6 F#6 A6 D7", 0.07, 0.6))
    )


def heal() -> Sound:
    return chimes("F5 A5 D6", 0.045, 0.16)


def boing() -> Sound:
    return shaped(tone(wobbling(glide(260, 780, 0.14), 42, 0.09), 0.18, [1, 0.3, 0.2, 0.1]), 0.004, 0.12, 0.05)


def voice() -> Sound:
    return shaped(tone(glide(330, 290, 0.04), 0.04, [1, 0.6, 0.4, 0.1]), 0.005, release=0.02)


def roar() -> Sound:
    growl = mix(
        *(tone(wobbling(glide(hertz, hertz * 0.65, 1), 27, 0.2), 1, SAW) for hertz in (82, 123)), noise(420, 1, 1.5)
    )
    return shaped(mix(growl, gain(steam_whistle(560, 520, 1), 0.3)), 0.06, release=0.4)


def whistle() -> Sound:
    return shaped(steam_whistle(480, 1050, 0.8), 0.4, release=0.1)


def snap() -> Sound:
    twang = shaped(tone(wobbling(glide(330, 120, 0.2), 35, 0.06), 0.19, SAW), decay=0.05)
    return mix(gain(shaped(noise(2800, 0.04), 0.0005, 0.008), 1.3), later(0.01, gain(twang, 0.7)))


def secret() -> Sound:
    return chimes("D5 F5 G#5 A5 C#6 E6 A6", 0.075, 0.45)


def furnace() -> Sound:
    """A loop of overlapping gusts, with bubbles."""
    loop = [0.0] * (2 * RATE)
    chance = random.Random(5)
    for gust in range(8):
        add_to_loop(loop, gust / 4, shaped(noise(chance.uniform(70, 170), 0.75, 1.2, gust), 0.37, release=0.37))
    for bubble in range(11):
        hertz = chance.uniform(110, 300)
        pop = shaped(tone(glide(hertz, hertz * 2.2, 0.09), 0.09), 0.015, 0.04, 0.03)
        add_to_loop(loop, (bubble + chance.random()) * 2 / 11, pop, chance.uniform(0.5, 1.2))
    return loop


# Each with its RMS level in dB. Coil's other sounds lie between -25 and -18.
SOUNDS = {
    swing: -24, hit: -19, clang: -23, crumble: -21, blast: -19, wind: -26, aim: -26, spit: -22, ignite: -23, save: -22,
    prize: -21, heal: -23, boing: -23, voice: -26, roar: -18, whistle: -24, snap: -22, secret: -23, furnace: -25,
}  # fmt: skip
