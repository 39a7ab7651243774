import cv2
import numpy as np
import pytest
import torch

from knotline.grading.types import Scale
from knotline.models.aligner.estimator import HomographyEstimator
from knotline.models.aligner.pairs import texture
from knotline.models.nets.homography import HomographyNet
from knotline.models.training.alignment import AlignmentTask
from knotline.models.training.labels.common import TrainingError
from knotline.models.training.loop import Trainer
from knotline.models.training.task import Plan
from tests.stand_ins import painted_face

SCALE = Scale(0.4, 0.4)
WOOD = cv2.cvtColor(painted_face(300, 200, scale=SCALE), cv2.COLOR_BGR2GRAY)


def error_px(estimate, x_px, y_px):
    to_wood = np.array([[1, 0, 50 + x_px], [0, 1, 200 + y_px]], float)
    later = cv2.warpAffine(WOOD, to_wood, (200, 120), flags=cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP)
    points, places = estimate(WOOD[200:320, 50:250], later, (12, 30))
    return np.abs(places - points - (x_px, y_px)).max()


def test_swapping_the_pictures_negates_the_offsets_whatever_the_weights():
    torch.manual_seed(0)
    net, pair = HomographyNet(), torch.from_numpy(np.dstack([texture(WOOD[y : y + 48, :64]) for y in (0, 1)]))
    forth, back, still = net.serve(torch.stack([pair, pair.flip(-1), pair[..., [0, 0]]]))[1].detach()
    assert forth.abs().max() > 1e-3
    assert torch.allclose(forth, -back, atol=1e-5) and still.abs().max() < 1e-5


def test_unlabelled_pictures_alone_teach_it_to_align(tmp_path):
    cv2.imwrite(tmp_path / "lying.PNG", cv2.transpose(painted_face(400, 150, scale=SCALE)))
    torch.manual_seed(0)
    task = AlignmentTask([f"{tmp_path}@0,4"])

    def run(pairs):
        with torch.inference_mode():
            return [part.numpy() for part in task.net.eval().serve(torch.from_numpy(pairs))]

    def worst_px():
        return max(error_px(HomographyEstimator(run), *shift) for shift in [(5.6, -21.5), (-9.7, 14.3)])

    assert worst_px() > 1
    Trainer(task, Plan(steps=80, batch=4, rate=0.006), tmp_path / "run").train()
    assert worst_px() < 0.4


def test_the_bundled_network_finds_all_eight_freedoms():
    corners = np.float32([[0, 0], [299, 0], [0, 139], [299, 139]])
    tilted = corners + np.float32([[4.0, -12.0], [5.2, -11.1], [4.7, -10.6], [3.6, -12.3]])
    matrix = cv2.getPerspectiveTransform(corners, tilted)
    to_wood = np.array([[1, 0, 50], [0, 1, 200], [0, 0, 1]]) @ matrix
    later = cv2.warpPerspective(WOOD, to_wood, (300, 140), flags=cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP)
    points, places = HomographyEstimator.open()(WOOD[200:340, 50:350], later, (12, 30))
    assert places == pytest.approx(cv2.perspectiveTransform(points[None], matrix)[0], abs=0.2)


@pytest.mark.parametrize(
    ("ending", "message"),
    [
        ("", "give --mm-per-px"),
        ("@0.4@0", "above zero"),
        ("/none@0.4", "is not there"),
        ("/empty@0.4", "not a folder with pictures"),
        ("@0.4", r"broken\.jpg: the file is not a JPEG"),
    ],
)
def test_pictures_that_cannot_be_used_are_named(tmp_path, ending, message):
    (tmp_path / "empty").mkdir()
    (tmp_path / "broken.jpg").write_text("not a picture")
    with pytest.raises(TrainingError, match=message):
        AlignmentTask([f"{tmp_path}{ending}"])
