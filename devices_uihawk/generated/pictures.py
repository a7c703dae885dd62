"""Pictures for generated apps, as CSS: crops of the few photographs, shapes and emoji."""

import random
from urllib.parse import quote

from ..synthetic.artwork import EMOJI, PHOTOS
from ..synthetic.look import colour


def random_photo(rng: random.Random, veil: str = "") -> str:
    """Under a `veil` of colour, or a faint one of its own."""
    veil = veil or colour(rng.random(), 0.8, 0.5) + rng.choice(["00", "00", "22", "55"])
    crop = f"{rng.randrange(101)}% {rng.randrange(101)}%/{rng.choice(['cover', 'cover', '180%', '300%'])}"
    return f"background:linear-gradient({veil},{veil}),url(/photos/{rng.choice(PHOTOS)}) {crop}"


def random_picture(rng: random.Random) -> str:
    if rng.random() < 0.45:
        return random_photo(rng)
    hue, lightness = rng.random(), rng.choice([0.25, 0.5, 0.6, 0.88])
    ends = ",".join(colour(hue + shift, rng.uniform(0.2, 0.9), lightness) for shift in (0, 0.12))
    shapes = [_shape(rng) for _ in range(rng.choice([0, 3, 8, 20]))]
    for _ in range(rng.choice([0, 1, 1, 3]) if shapes else 1):
        place = f'x="{rng.randint(35, 65)}" y="{rng.randint(60, 75)}" font-size="{rng.randint(30, 70)}"'
        shapes.append(f'<text {place} text-anchor="middle">{rng.choice(EMOJI)}</text>')
    drawing = quote(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{"".join(shapes)}</svg>')
    return f"background:url(data:image/svg+xml,{drawing}) center/cover,linear-gradient({rng.randrange(360)}deg,{ends})"


def _shape(rng: random.Random) -> str:
    x, y, *others = (rng.randint(-10, 110) for _ in range(6))
    paint = f'fill="{colour(rng.random(), rng.random(), rng.uniform(0.2, 0.9))}" opacity="{rng.uniform(0.3, 1):.1f}"'
    if rng.random() < 0.5:
        return f'<circle cx="{x}" cy="{y}" r="{rng.randint(4, 35)}" {paint}/>'
    return f'<polygon points="{x} {y} {" ".join(map(str, others))}" {paint}/>'
