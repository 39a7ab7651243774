"""Changes that must leave a grade alone: other species, finishes, marks, lamps and cameras."""

import string

import cv2
import numpy as np

from knotline.grading.surface import Surface, either
from knotline.hardware.sim.wood.conditions.scene import Scene
from knotline.hardware.sim.wood.texture import Field

_LATEWOOD_BGR = (1.25, 1.0, 0.75)
_SLATE_BGR = (0.45, 0.95, 1.15)  # how much of each colour a stain takes
_INKS_BGR = (
    (40, 40, 200),
    (170, 70, 30),
    (60, 140, 40),
    (80, 150, 70),
    (130, 40, 130),
    (20, 110, 240),
    (110, 50, 40),
)


def bold_grain(scene: Scene) -> None:
    """The dark rings and arches of pine, larch and fir."""
    drift_mm = scene.size(0.5, 5) * scene.noise(scene.size(15, 60), scene.size(40, 200))
    across_mm = scene.x_mm - scene.between(-60, scene.edges_mm[1] + 60) + drift_mm
    depth_mm = scene.size(5, 80) + scene.rng.normal(0, 0.08) * scene.y_mm + 0.3 * scene.noise(4, 10)
    radius_mm = cv2.magnitude(across_mm, depth_mm)
    rings = (radius_mm + scene.wander(radius_mm, 9)) / scene.size(2, 11) % 1
    late = scene.blurred(rings ** scene.size(1, 5), scene.between(0.4, 0.9))
    tint = np.array(_LATEWOOD_BGR) ** scene.between(-0.3, 1.6)
    scene.shade((0.2 - late) * scene.between(0.08, 0.42) * scene.face, tint)


def pores(scene: Scene) -> None:
    """The short dark pores and pale rays of hardwood."""
    for _ in range(2):
        across_mm = scene.size(0.8, 2.2)
        flecks = (scene.noise(across_mm, across_mm * scene.size(2, 14)) - scene.between(0.3, 1.8)).clip(0, 1)
        scene.shade(flecks * scene.between(-0.3, 0.35) * scene.face)


def heartwood(scene: Scene) -> None:
    """Long bands of another colour."""
    bands = scene.noise(scene.size(12, 90), scene.size(200, 900)) + 0.12 * scene.noise(3, 30)
    cover = (bands * scene.size(0.5, 6)).clip(0, 1) * scene.face
    scene.shade(cover, scene.between(-0.22, 0.1) + scene.rng.normal(0, 0.06, 3))


def damp(scene: Scene) -> None:
    """A patch that is a little darker, with all its grain."""
    across_mm = scene.size(20, 150)
    inside_mm = scene.blob(across_mm, across_mm * scene.size(0.7, 3), scene.between(0, 0.2))
    cover = scene.cover_of(inside_mm, scene.size(0.5, 15)) * scene.face
    scene.shade(-scene.between(0.06, 0.2) * cover, np.array(_LATEWOOD_BGR) ** scene.between(0, 1.5))


def sap_stain(scene: Scene) -> None:
    """Slate-blue streaks through which the grain shows. Sapwood lies at the edges, as wane does."""
    across_mm, along_mm = scene.size(6, 70), scene.size(90, 900)
    centre_mm = scene.place()
    if scene.chance(0.65):
        centre_mm[0] = scene.rng.choice(scene.edges_mm) + scene.rng.normal(0, across_mm / 4)
    x_mm, y_mm = scene.axes(centre_mm, scene.rng.normal(0, 0.015))
    inside = 1 - cv2.magnitude(x_mm * (2 / across_mm), y_mm * (2 / along_mm))
    inside = inside + scene.between(0.03, 0.25) * scene.ragged(across_mm / 3, scene.size(20, 120))
    cover = scene.cover_of(inside * across_mm / 2, scene.size(0.05, 0.5) * across_mm) * scene.face
    streaks = 1 + scene.between(0.08, 0.3) * scene.ragged(scene.size(2, 8), scene.size(30, 120))
    tint = np.array(_SLATE_BGR) * (scene.between(0.3, 1.4), 1, 1)
    scene.shade(-(scene.between(0.12, 0.48) * cover * streaks).clip(0, 0.65), tint)


def smooth(scene: Scene) -> None:
    """Sanded wood with faint grain. Its defects stand out as before."""
    plain = scene.blurred(scene.image, scene.size(1, 9))
    kept = scene.truth & either(Surface.WOOD) == 0
    stands_out = cv2.absdiff(plain[..., 1], scene.image[..., 1]) > 0.15 * plain[..., 1]
    cover = 1 - scene.blurred(scene.grown(kept | stands_out, 1).astype(np.float32), 1)
    scene.paint(cover * scene.between(0.35, 0.85), plain)
    if scene.chance(0.6):
        fibres = scene.noise(scene.size(0.6, 1.6), scene.size(0.8, 6)) * scene.size(0.008, 0.04)
        scene.shade(fibres * scene.face)


def thin_veil(scene: Scene) -> None:
    """Pale wood, a whitewash or stray light. All contrast falls, and a knot can still be made out."""
    veil_bgr = scene.wood_bgr() + (245 - scene.wood_bgr()) * scene.rng.random() * scene.chance(0.6)
    scene.paint(scene.face * np.float32(scene.between(0.2, 0.62)), veil_bgr)


def saw_marks(scene: Scene, strength: float | None = None) -> None:
    """Torn fibres and the tracks of a band or circular saw. `strength` is a share of the brightness."""
    angle = scene.rng.normal(0, 0.2)
    across_mm, along_mm = scene.axes(scene.place(), angle)
    along_mm += across_mm**2 * (scene.rng.normal(0, 0.002) if scene.chance(0.4) else 0)
    pitch_mm = scene.size(2.5, 16) / (2 * np.pi)
    textures = [
        np.sin(along_mm / pitch_mm + scene.size(0.05, 1.5) * scene.noise(30, 8)) * 1.4,
        scene.noise(scene.size(8, 80), scene.size(1, 3)),
        scene.noise(scene.size(0.7, 3.5), scene.size(0.8, 5)),
        scene.noise(scene.size(0.6, 2), scene.size(4, 25)),
        np.sin(across_mm / (pitch_mm * scene.between(0.6, 1.2))) * 1.4,
    ]
    shares = np.sqrt(scene.rng.dirichlet([0.8, 0.5, 1.2, 0.5, 0.2])).tolist()
    texture = sum(share * each for share, each in zip(shares, textures, strict=True))
    patchy = 1 + scene.between(0, 0.3) * scene.noise(40, 70)
    scene.shade(texture * patchy * (strength or scene.size(0.02, 0.075)) * scene.face)


def crayon(scene: Scene) -> None:
    """A grader's stroke, ring, wave or cross."""
    steps, courses = np.linspace(-1, 1, 60), []
    centre_mm = scene.place()
    for _ in range(scene.rng.integers(1, 4)):
        reach_mm, turns = scene.size(12, 110), scene.size(0.3, 9)
        along = np.cos(turns * steps) * 0.5 if scene.chance(0.25) else steps
        course = np.column_stack([np.sin(turns * steps + scene.between(0, 6)) * scene.between(0, 0.6), along])
        angle = scene.between(0, np.pi)
        turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        courses.append(centre_mm + scene.rng.normal(0, 10, 2) + reach_mm * course @ turn)
    if scene.chance(0.3):  # a line drawn by a machine, as the board passes
        courses = [np.array([[centre_mm[0], -5], [centre_mm[0] + scene.rng.normal(0, 3), scene.length_mm]])]
    cover = scene.lines(courses, scene.size(1, 6))
    _mark(scene, cover, _ink(scene))
    # A black or grey line cannot be told from a crack, and thin blue on yellow wood is grey.
    marked = (cover > 0.4) & (scene.truth == either(Surface.MARK))
    if marked.any() and np.ptp(bgr := scene.image[marked].mean(axis=0)) < 0.3 * bgr.max():
        scene.allow(scene.grown(marked, 2) & scene.face, Surface.GAP)


def stamp(scene: Scene) -> None:
    """A line or two of printed letters, perhaps in a frame."""
    height_mm = scene.size(6, 28)
    px_mm = max(0.5 * min(scene.scale.x, scene.scale.y, 1), height_mm / 60)
    font, height_px = int(scene.rng.choice([0, 2, 3, 4])), round(height_mm / px_mm)
    plate: Field = np.zeros((4 * height_px, 12 * height_px), np.uint8)
    stroke_px = max(1, round(min(height_mm * scene.between(0.07, 0.2), 4) / px_mm))
    for line in range(scene.rng.integers(1, 3)):
        text = "".join(scene.rng.choice(list(string.ascii_uppercase + string.digits + "  -"), 11))
        corner = height_px // 2, round((1.7 + 1.5 * line) * height_px)
        size = cv2.getFontScaleFromHeight(font, height_px)
        cv2.putText(plate, text[: scene.rng.integers(2, 12)], corner, font, size, 255, 1)
    in_colour = scene.chance(0.6)
    if in_colour and scene.chance(0.3):
        cv2.rectangle(plate, (4, 4), (round(scene.between(4, 11) * height_px), 4 * height_px - 5), 255, 1)
    plate = cv2.blur(cv2.dilate(plate, np.ones((stroke_px // 2 + 1,) * 2, np.uint8)), (2, 2))
    angle = scene.rng.choice([0, 1, 1, 3, 3]) * np.pi / 2 + scene.rng.normal(0, 0.1)
    x_mm, y_mm = scene.axes(scene.place(), angle)
    x_px = x_mm * float(scene.rng.choice([-1, 1]) / px_mm) + 3 * height_px
    cover = cv2.remap(plate, x_px, y_mm / px_mm + 1.5 * height_px, cv2.INTER_LINEAR) / np.float32(255)
    _mark(scene, cover, _ink(scene) if in_colour else np.full(3, scene.between(15, 70)))


def _ink(scene: Scene) -> Field:
    return np.array(_INKS_BGR[scene.rng.integers(len(_INKS_BGR))]) * scene.rng.normal(1, 0.15, 3)


def _mark(scene: Scene, cover: Field, bgr: Field) -> None:
    cover = cover * scene.face
    skips = (1 - scene.between(0, 0.3) * (1 + scene.noise(1.2))).clip(0, 1)
    dye = np.ptp(bgr) > 60 and scene.chance(0.5)  # it filters the wood's own colour
    look = scene.image * (bgr / bgr.max() * scene.between(0.7, 1)).astype(np.float32) if dye else bgr
    scene.paint(cover * skips * scene.between(0.45, 1), look)
    wood = scene.truth & either(Surface.WOOD) > 0
    scene.allow(scene.grown(cover > 0.2, 2) & wood, Surface.MARK)
    scene.label(scene.grown(cover > 0.4, 1) & wood, Surface.MARK)


def sawdust(scene: Scene) -> None:
    """Specks, each too small to hide a knot."""
    specks = scene.noise(scene.size(1, 2.5)) + 0.4 * scene.noise(40) - scene.between(1.6, 2.8)
    scene.paint((2 * specks).clip(0, 1), scene.wood_bgr() * scene.between(0.6, 1.3))


def splinters(scene: Scene) -> None:
    """Torn fibres that stand out from the edges."""
    count, edges_mm = scene.rng.integers(3, 16), scene.edges_mm
    roots = np.column_stack([scene.rng.choice(edges_mm, count), scene.rng.uniform(0, scene.length_mm, count)])
    courses = roots[:, None] + scene.rng.normal(0, (5, 20), (count, 1, 2)) * [[0], [1]]
    cover = scene.lines(list(courses), scene.size(0.6, 4.5)) * ~scene.face
    shade = scene.between(0.35, 1) * (1 + 0.2 * scene.noise(1.5, 6))
    scene.paint(cover, scene.coloured(shade, scene.wood_bgr()))


def side_in_view(scene: Scene) -> None:
    """A camera that is not straight above an edge sees a little of the side below it, in shade."""
    face, shift_px = scene.face, round(scene.between(1, 5) / scene.scale.x) * scene.rng.choice([-1, 1])
    beside = cv2.warpAffine(face.view(np.uint8), np.array([[1.0, 0, shift_px], [0, 1, 0]]), scene.size_px)
    shade = scene.between(0.15, 0.5) * (1 + 0.15 * scene.noise(1.5, 15))
    scene.paint(beside * ~face, scene.coloured(shade, scene.wood_bgr()))


def uneven_light(scene: Scene) -> None:
    """A lamp's fall-off, or the edge of a shadow."""
    if scene.chance(0.5):
        scene.shade(scene.size(0.04, 0.2) * scene.noise(scene.size(60, 250), scene.size(40, 400)).clip(-2, 1))
    else:
        angle = scene.rng.choice(np.array([0, np.pi / 2, scene.between(0, np.pi)]))
        band = scene.blob(scene.size(25, 300), 2000, angle=angle, boxy=True)
        scene.shade(scene.cover_of(band, scene.size(1, 60)) * scene.between(-0.42, 0.2))


def other_lamp(scene: Scene) -> None:
    """Another exposure, colour of light, saturation and tone curve."""
    warmth, green = scene.rng.normal(0, 0.3), scene.rng.normal(0, 0.08)
    gains = np.exp([-warmth * scene.between(0.8, 1.7), green, 0.45 * warmth])
    saturation = 0 if scene.chance(0.04) else scene.size(0.4, 1.4)
    mix = np.diag(gains if saturation else np.ones(3)) @ (saturation * np.eye(3) + (1 - saturation) / 3)
    level = scene.between(50, 130) if scene.chance(0.25) else scene.between(130, 240)
    mix *= level / max((mix @ scene.wood_bgr()).max(), 20)
    lit = cv2.max(cv2.transform(scene.image, mix / level), 0.0)
    scene.image[:] = cv2.pow(lit, float(np.exp(scene.rng.normal(0, 0.2)))) * level


def other_camera(scene: Scene) -> None:
    """A slightly soft or sharpened lens, noise and compression."""
    if scene.chance(0.4):
        scene.image += (scene.blurred(scene.image, scene.between(0.4, 0.9)) - scene.image) * scene.between(
            -1, 1
        )
    if scene.chance(0.4):
        scene.image += scene.coloured(scene.noise(scene.scale.x, scene.scale.y), [scene.size(0.2, 2.5)] * 3)
    if scene.chance(0.15):
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(scene.between(60, 95))]
        scene.image[:] = cv2.imdecode(cv2.imencode(".jpg", scene.pixels(), quality)[1], cv2.IMREAD_COLOR)
