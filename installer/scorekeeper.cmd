@"%~dp0python.exe" -m scorekeeper.cli %*
