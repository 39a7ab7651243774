"""The nearest things to real devices that run anywhere: the firmware's C core, and a real GenTL producer."""
