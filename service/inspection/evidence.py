"""Combines what the cascade and the surface map find on a face.

The cascade names and outlines the defects that it was taught. The surface map adds what is too large, too
long or too strange for it, and withdraws what is only ink.
"""

from dataclasses import dataclass, field

import numpy as np
import shapely

from knotline.grading.face_geometry import Axes, FaceGeometry
from knotline.grading.measured_face import is_knot
from knotline.grading.surface import Findings, Surface, SurfaceMap
from knotline.grading.types import Detection, Points
from knotline.service.inspection.face_finder import FoundFace
from knotline.service.inspection.regions import LEAST_LINE_SCORE, Region, unsound_regions

_OUTLINE_ERROR_MM = 3.0
_AT_EDGE_MM = 6.0
# Where the cascade saw nothing, a region needs this size and score to be a knot or a crack.
_LEAST_KNOT_MM, _LEAST_CRACK_MM, _LEAST_SCORE = 8.0, 30.0, 0.7
# The cascade learned from frames of 154 mm, with few knots over 30 mm. Past these sizes the map decides.
_LARGE_KNOT_MM, _LONG_CRACK_MM, _LARGE_PATCH_MM2 = 30.0, 160.0, 2000.0
# A smaller knot is outlined better by the cascade, unless that saw only its heart.
_HUGE_KNOT_MM = 45.0
_CRACK_ACROSS_MM = 50.0  # its cracks all ran with the grain
_LEAST_JOINT_SCORE = 0.4
_LEAST_PATCH_SCORE, _SMALL_PATCH_MM2 = 0.62, 400.0
_LEAST_DEPTH_MM, _SURE_WANE_SCORE, _SHALLOW_SHARE = 4.0, 0.8, 0.05
_NARROWEST_BOARD_MM, _STRAIGHT_MM = 30.0, 3.0
_DARK_STRIPES = ("crack", "marrow", "resin")

CascadeDefect = tuple[Detection, shapely.Geometry]
"""One of the cascade's defects, and its outline in mm, grown by its error."""


@dataclass
class Evidence:
    detections: list[Detection] = field(default_factory=list)
    faint_knots: list[Detection] = field(default_factory=list)
    unreadable_px: list[Points] = field(default_factory=list)
    boards_touch: bool = False


def weigh(findings: Findings, face: FoundFace) -> Evidence:
    axes, evidence = face.geometry.axes, Evidence()
    outlined = [each for each in findings.detections if not _is_ink(each, findings.surface)]
    shapes = np.array([shapely.Polygon(axes.to_mm(each.outline_px)) for each in outlined], object)
    nearby, replaced = shapely.STRtree(shapes), set()
    unreadable = []
    for region in unsound_regions(findings.surface, face):
        if _is_joint(region, face.geometry):
            evidence.boards_touch = True
            continue
        if _is_slight(region, face.geometry):
            continue
        near = nearby.query(region.shape_mm, "dwithin", _OUTLINE_ERROR_MM).tolist()
        kind = _kind(region, [(outlined[n], _grown(shapes[n])) for n in near], face.geometry)
        if kind == "unreadable":
            unreadable.append(region.shape_mm.buffer(0))
        elif kind:
            evidence.detections.append(Detection(kind, region.score, _outline_px(region.shape_mm, axes)))
            grown = _grown(region.shape_mm)
            replaced |= {n for n in near if _alike(kind, outlined[n].kind) and grown.contains(shapes[n])}
    evidence.detections += [each for n, each in enumerate(outlined) if n not in replaced]
    evidence.faint_knots = [each for each in findings.faint_knots if not _is_ink(each, findings.surface)]
    # What lies within wane is already counted as lost.
    wane = [shapely.Polygon(axes.to_mm(d.outline_px)) for d in evidence.detections if d.kind == "wane"]
    lost = shapely.union_all([_grown(shape.convex_hull) for shape in wane])
    patches = shapely.get_parts(shapely.union_all(unreadable))
    evidence.unreadable_px = [_outline_px(patch, axes) for patch in patches if not lost.contains(patch)]
    return evidence


def _outline_px(shape_mm: shapely.Polygon, axes: Axes) -> Points:
    return axes.to_px(shapely.get_coordinates(shape_mm.exterior)[:-1])


def _grown(shape: shapely.Geometry) -> shapely.Geometry:
    return shape.simplify(0.5, preserve_topology=False).buffer(_OUTLINE_ERROR_MM, 2)


def _is_slight(region: Region, face: FaceGeometry) -> bool:
    """Knots and cracks this small or this doubtful are left to the cascade, which sees finer detail."""
    across_mm, along_mm = region.size_mm
    if region.surface in (Surface.KNOT, Surface.HOLE):
        return across_mm < (_LEAST_KNOT_MM if region.score >= _LEAST_SCORE else _LARGE_KNOT_MM)
    if region.surface in (Surface.GAP, Surface.JOINT):
        if _is_long(region, face):
            return region.score < LEAST_LINE_SCORE
        return region.score < _LEAST_SCORE or bool(np.hypot(across_mm, along_mm) < _LEAST_CRACK_MM)
    if region.surface is Surface.UNREADABLE and region.score < _LEAST_PATCH_SCORE:
        return region.shape_mm.area < _SMALL_PATCH_MM2 and across_mm < face.width_mm / 2
    # Splinters that stand out from an edge look like shallow wane, and take nothing from the face.
    doubtful_wane = region.surface is Surface.WANE and region.score < _SURE_WANE_SCORE
    least_mm = max(_LEAST_DEPTH_MM, doubtful_wane * _SHALLOW_SHARE * face.width_mm)
    on_face = region.shape_mm & face.shape(*region.shape_mm.bounds[1::2])
    return on_face.buffer(-least_mm / 2, 1).is_empty


def _is_long(crack: Region, face: FaceGeometry) -> bool:
    across_mm, along_mm = crack.size_mm
    return across_mm >= min(_CRACK_ACROSS_MM, face.width_mm / 2) or along_mm >= _LONG_CRACK_MM


def _kind(region: Region, touching: list[CascadeDefect], face: FaceGeometry) -> str | None:
    """What a region adds to the cascade's defects that touch it, if anything."""
    shape = region.shape_mm
    if region.surface in (Surface.KNOT, Surface.HOLE):
        return _knot_kind(region, [each for each in touching if is_knot(each[0].kind)])
    known = [outline for each, outline in touching if _can_explain(each, region)]
    explained = (shape & shapely.union_all(known)).area > 0.5 * shape.area if known else False
    if region.surface in (Surface.GAP, Surface.JOINT):
        return "crack" if not explained or _is_long(region, face) else None
    if explained and shape.area < _LARGE_PATCH_MM2:
        return None
    if region.surface is Surface.UNREADABLE:
        return "unreadable"
    if region.surface is not Surface.DECAY and _at_border(shape, face):
        return "wane"
    return "knot_void" if region.surface is Surface.BACKGROUND else "decay"


def _can_explain(defect: Detection, region: Region) -> bool:
    """The cascade never learned wane or decay, and takes them for its own kinds, though with some doubt."""
    if region.surface in (Surface.WANE, Surface.DECAY) and defect.score < _LEAST_SCORE:
        return False
    return is_knot(defect.kind) or defect.kind in _DARK_STRIPES


def _knot_kind(region: Region, knots: list[CascadeDefect]) -> str | None:
    if not knots:
        return "knot_void" if region.surface is Surface.HOLE else "live_knot"
    left_mm, _, right_mm, _ = shapely.total_bounds([outline for _, outline in knots])
    lead = 1.15 if region.size_mm[0] >= _HUGE_KNOT_MM else 1.5
    if region.size_mm[0] <= lead * (right_mm - left_mm):
        return None
    return max((knot for knot, _ in knots), key=lambda knot: knot.score).kind


def _alike(first: str, second: str) -> bool:
    return first == second or (is_knot(first) and is_knot(second))


def _at_border(shape: shapely.Polygon, face: FaceGeometry) -> bool:
    across, along = shapely.get_coordinates(shape).T
    left, right = face.edges_at(along)
    return bool(
        np.min([across - left, right - across, along - face.head_mm, face.tail_mm - along]) < _AT_EDGE_MM
    )


def _is_joint(region: Region, face: FaceGeometry) -> bool:
    """A sawn edge is straighter than any split, and runs the whole way."""
    if region.surface not in (Surface.GAP, Surface.JOINT) or region.score < _LEAST_JOINT_SCORE:
        return False
    across_mm, along_mm = region.size_mm
    if region.surface is Surface.JOINT and across_mm > 0.7 * face.width_mm:
        return True
    least_mm = 0.6 * face.length_mm if region.surface is Surface.JOINT else max(face.length_mm - 15, 400)
    if along_mm < least_mm:
        return False
    across, along = shapely.get_coordinates(region.shape_mm).T
    left, right = face.edges_at(along)
    between_boards = min((across - left).min(), (right - across).min()) > _NARROWEST_BOARD_MM
    return between_boards and np.ptp(across - left) < region.shape_mm.area / along_mm + _STRAIGHT_MM


def _is_ink(detection: Detection, surface: SurfaceMap) -> bool:
    """For a knot or crack, only if the map sees nothing worse there: a stamp may lie over one."""
    cells = detection.outline_px / surface.cell_px
    (left, top), (right, bottom) = cells.min(axis=0).clip(0).astype(int), cells.max(axis=0).astype(int) + 1
    shares = surface.shares[:, top:bottom, left:right]
    if not shares.size or shares[Surface.MARK].mean() < 0.25 * 255:
        return False
    if not is_knot(detection.kind) and detection.kind != "crack":
        return True
    return bool(shares[[Surface.KNOT, Surface.HOLE, Surface.GAP]].sum(axis=0).max() < 0.3 * 255)
