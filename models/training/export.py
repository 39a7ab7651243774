"""Writes a model folder."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save

from models.folder import MANIFEST, Manifest, ModelFolder, file_hash
from models.reference import write_reference
from models.training.frames import TrainingError
from models.training.onnx_graph import HALVED_FROM_VALUES, Served, example_inputs, write_graph
from models.training.runs import trained_network

FILE_ENDINGS = ("onnx", "safetensors", "reference.npz")


def export_folder(
    out: Path, detector: Path | None, segmenter: Path | None, base: Path | None, credit: list[str]
) -> None:
    """A network with no run, the thresholds and the earlier data credit come from the base folder."""
    if out.exists() and any(out.iterdir()):
        raise TrainingError(f"{out} is not empty: name a new folder")
    if detector is None and segmenter is None:
        raise TrainingError("name a run with --detector, --segmenter or both")
    earlier = ModelFolder.open(base)
    fields = earlier.manifest.model_dump()
    fields["data_credit"] = list(dict.fromkeys(fields["data_credit"] + credit))
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
        draft = Path(scratch, "model")
        draft.mkdir()
        for role, run in (("detector", detector), ("segmenter", segmenter)):
            if run:
                fields[role] = _write_network(run, role, draft)
            else:
                for ending in FILE_ENDINGS:
                    shutil.copyfile(earlier.checked(f"{role}.{ending}"), draft / f"{role}.{ending}")
        fields["sha256"] = {path.name: file_hash(path) for path in sorted(draft.iterdir())}
        (draft / MANIFEST).write_text(Manifest(**fields).model_dump_json(indent=2) + "\n", encoding="utf-8")
        draft.replace(out)


def _write_network(run: Path, role: str, folder: Path) -> dict[str, Any]:
    net, state = trained_network(run, role)
    weights = {
        name: (value.half() if value.numel() >= HALVED_FROM_VALUES else value).contiguous()
        for name, value in net.state_dict().items()
    }
    (folder / f"{role}.safetensors").write_bytes(save(weights))
    net.load_state_dict(weights)
    write_graph(net, folder / f"{role}.onnx")
    inputs = example_inputs(net)
    with torch.inference_mode():
        outputs = [part.numpy() for part in Served(net)(*map(torch.from_numpy, inputs))]
    write_reference(folder / f"{role}.reference.npz", inputs, outputs)
    entry = {name: value for name, value in state["description"].items() if name != "kinds"}
    return entry | {"trained_steps": state["step"]}
