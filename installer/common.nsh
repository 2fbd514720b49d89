; The build gives VERSION, and WORK, the folder that holds the program.
; All is 64-bit, as the Python inside is.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh

!define PROGRAM "scorekeeper-program"
!define ICON "${WORK}/${PROGRAM}/scorekeeper.ico"

Name "Scorekeeper"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Scorekeeper"
VIAddVersionKey /LANG=0 FileDescription "Scorekeeper"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""
