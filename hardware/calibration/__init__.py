"""From a camera's raw pixels and an encoder's counts to millimetres."""

from hardware.calibration.correction import Corrector
from hardware.calibration.model import Calibration, CalibrationError, Lens

__all__ = ["Calibration", "CalibrationError", "Corrector", "Lens"]
