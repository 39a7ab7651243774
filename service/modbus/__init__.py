"""Grades for a PLC over Modbus TCP. docs/modbus.md gives the register map and the handshake."""
