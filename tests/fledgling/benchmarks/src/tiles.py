"""Chapter 22's scene in pygame-ce, for the benchmark in tiles.rs, which runs it.

    tiles.py ASSETS colour-key|alpha compare|FLIGHTS

It reads where the camera and the chick are on each tick, so it does no physics.
Each tile's frame is chosen once, when the level is loaded.
"""

import math
import statistics
import sys
import time
from pathlib import Path

import pygame

WIDTH, HEIGHT, TILE = 384, 216, 16
CLEAR = (255, 0, 255)

assets, surfaces, task = Path(sys.argv[1]), sys.argv[2], sys.argv[3]
pygame.display.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT), depth=32)


def converted(image):
    """The image, in the form that is quickest to blit."""
    if pygame.mask.from_surface(image).count() == image.width * image.height:
        return image.convert()
    if surfaces == "alpha":
        return image.convert_alpha()
    keyed = pygame.Surface(image.size).convert()
    keyed.fill(CLEAR)
    keyed.blit(image, (0, 0))
    keyed.set_colorkey(CLEAR, pygame.RLEACCEL)
    return keyed


def cut(name, width, height, flipped=False):
    sheet = pygame.image.load(assets / name).convert_alpha()
    frames = [
        sheet.subsurface(x, y, width, height)
        for y in range(0, sheet.height, height)
        for x in range(0, sheet.width, width)
    ]
    return [converted(pygame.transform.flip(frame, flipped, False)) for frame in frames]


def words(count):
    image = pygame.image.load(f"count{count}.png")
    image.set_colorkey(CLEAR)
    return converted(image.convert_alpha())


def sometimes(one_in, frames, column, row, otherwise):
    stirred = (column + row * 7919) * 0x9E3779B9 & 0xFFFFFFFF
    stirred = (stirred ^ stirred >> 15) * 0x85EBCA6B & 0xFFFFFFFF
    choice = (stirred >> 16) % (one_in * len(frames))
    return frames[choice] if choice < len(frames) else otherwise


def frame_of(column, row):
    letter = level[row][column]

    def joins(x, y):
        goes_on = x < 0 or x >= len(level[0]) or y >= len(level)
        return goes_on or (y >= 0 and level[y][x] == letter)

    right, left = joins(column + 1, row), joins(column - 1, row)
    if letter == "#":
        sides = joins(column, row - 1) + 2 * right + 4 * joins(column, row + 1) + 8 * left
        if sides == 15:
            return sometimes(4, [24, 25, 26], column, row, sides)
        if sides == 14:
            return sometimes(2, [27, 28, 29], column, row, sides)
        return sides
    if letter == "=":
        return [16, 17, 19, 18][right + 2 * left]
    if row + 1 < len(level) and level[row + 1][column] == "#":
        return sometimes(3, [21, 21, 22, 23], column, row, None)
    return None


level = Path("level.txt").read_text().split()
places = [(column, row) for row in range(len(level)) for column in range(len(level[0]))]
sky, far, near = (cut(f"{name}.png", WIDTH, HEIGHT)[0] for name in ("sky", "far", "near"))
tile_frames, berry_frames = cut("tiles.png", TILE, TILE), cut("berry.png", TILE, TILE)
chick_frames = [cut("drift.png", 24, 32, flipped) for flipped in (False, True)]
all_berries = [(column, row) for column, row in places if level[row][column] == "*"]
counts = [words(count) for count in range(len(all_berries) + 1)]

tiles = [[None] * len(line) for line in level]
for column, row in places:
    if (frame := frame_of(column, row)) is not None:
        tiles[row][column] = (tile_frames[frame], column * TILE, row * TILE)


def read_ticks():
    """What each tick shows. Berries are gathered here, so that is not timed either."""
    berries = all_berries
    for line in Path("ticks.txt").read_text().splitlines():
        age, left, top, x, y, flipped = map(float, line.split())
        berries = [
            (column, row)
            for column, row in berries
            if not (-9 < x - column * TILE < 13 and -11 < y - row * TILE < 13)
        ]
        chick = (math.floor(x - 6 - left), math.floor(y - 18 - top))
        yield int(age), int(left), int(top), chick, int(flipped), berries


def draw(age, left, top, chick, flipped, berries):
    blits = [(sky, (0, 0))]
    for layer, scrolled in ((far, left // 4 % WIDTH), (near, left // 2 % WIDTH)):
        blits += (layer, (-scrolled, 0)), (layer, (WIDTH - scrolled, 0))
    first, end = left // TILE, (left + WIDTH - 1) // TILE + 1
    blits += [
        (image, (x - left, y - top))
        for line in tiles[top // TILE : (top + HEIGHT - 1) // TILE + 1]
        for image, x, y in filter(None, line[first:end])
    ]
    blits += [
        (berry_frames[(age // 9 + column) % 4], (column * TILE - left, row * TILE - top))
        for column, row in berries
        if first <= column < end and -TILE < row * TILE - top < HEIGHT
    ]
    blits.append((chick_frames[flipped][age // 10 % 4], chick))
    blits.append((berry_frames[0], (4, 3)))
    blits.append((counts[len(all_berries) - len(berries)], (0, 0)))
    screen.fblits(blits)


def seconds(tick):
    start = time.perf_counter()
    draw(*tick)
    return time.perf_counter() - start


ticks = list(read_ticks())
if task == "compare":
    for tick in ticks:
        draw(*tick)
        wanted = pygame.image.load(f"tick{tick[0]}.png")
        if pygame.image.tobytes(screen, "RGB") != pygame.image.tobytes(wanted, "RGB"):
            sys.exit(f"on tick {tick[0]}, tiles.py does not draw what chapter 22 does")
else:
    flights = [[seconds(tick) for tick in ticks] for _ in range(int(task))]
    print(statistics.mean(map(min, zip(*flights))))
