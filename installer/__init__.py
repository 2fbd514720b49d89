"""The recipe of the Windows installer: `make installer`."""
