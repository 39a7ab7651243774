"""The controller, the camera, calibration and stitching."""
