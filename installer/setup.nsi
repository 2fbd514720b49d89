; The installer. /S asks nothing, /STICK unpacks it with its data beside it, and /D=FOLDER comes last.
!include common.nsh
!include MUI2.nsh
!include WinVer.nsh

; As scorekeeper/site/folder.py names them.
!define USUAL_DATA "$LOCALAPPDATA\scorekeeper"
!define STICK_DATA "$INSTDIR\scorekeeper-data"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Scorekeeper"

OutFile "${WORK}/Scorekeeper-setup.exe"
; LZMA would take minutes to pack, and is slower to unpack on an old laptop.
SetCompressor zlib
InstallDir "$LOCALAPPDATA\Programs\Scorekeeper"
InstallDirRegKey HKCU "${LISTED}" InstallLocation
BrandingText "Scorekeeper ${VERSION}"
; Skipping a file would leave a program that does not start.
AllowSkipFiles off

Var IsForStick
Var StickButton
Var ComputerFolder
Var DataFolder
Var HowToStart

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}/side.bmp"
!define MUI_UNWELCOMEFINISHPAGE_BITMAP "${WORK}/side.bmp"

Page custom AskWhere NoteWhere
!define MUI_PAGE_CUSTOMFUNCTION_PRE OnlyForStick
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(StickFolder)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(Finished)"
!define MUI_FINISHPAGE_TEXT "$HowToStart$\r$\n$\r$\n$(DataIsIn)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN "$INSTDIR\Scorekeeper.exe"
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!define MUI_FINISHPAGE_TEXT "$(DataIsIn)"
!insertmacro MUI_UNPAGE_FINISH

!include languages.nsh

!macro FindData
  ReadEnvStr $DataFolder SCOREKEEPER_DATA
  ${If} $DataFolder == ""
    StrCpy $DataFolder "${USUAL_DATA}"
    ${If} ${FileExists} "${STICK_DATA}\*.*"
      StrCpy $DataFolder "${STICK_DATA}"
    ${EndIf}
  ${EndIf}
!macroend

; Windows lets nobody write to a program that is running.
!macro WaitUntilStopped FILE
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}\${FILE}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}\${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Whole, since what an older version left behind, such as a migration, would be loaded.
!macro RemoveProgram
  !insertmacro WaitUntilStopped python.exe
  !insertmacro WaitUntilStopped pythonw.exe
  SetDetailsPrint none
  RMDir /r "$INSTDIR\${PROGRAM}"
  SetDetailsPrint both
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(OldWindows)" /SD IDOK
    Abort
  ${EndIf}
  StrCpy $ComputerFolder $INSTDIR
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/STICK" $1
  ${IfNot} ${Errors}
    StrCpy $IsForStick ${BST_CHECKED}
  ${EndIf}
FunctionEnd

Function AskWhere
  !insertmacro MUI_HEADER_TEXT "$(WhereTitle)" "$(WhereHint)"
  nsDialogs::Create 1018
  Pop $0
  ${NSD_CreateRadioButton} 0 8u 100% 14u "$(OnComputer)"
  Pop $1
  ${NSD_CreateLabel} 12u 24u -12u 28u "$(OnComputerHint)"
  Pop $0
  ${NSD_CreateRadioButton} 0 60u 100% 14u "$(OnStick)"
  Pop $StickButton
  ${NSD_CreateLabel} 12u 76u -12u 28u "$(OnStickHint)"
  Pop $0
  ${If} $IsForStick == ${BST_CHECKED}
    ${NSD_Check} $StickButton
  ${Else}
    ${NSD_Check} $1
  ${EndIf}
  nsDialogs::Show
FunctionEnd

Function NoteWhere
  ${NSD_GetState} $StickButton $IsForStick
  StrCpy $INSTDIR $ComputerFolder
  ${If} $IsForStick == ${BST_CHECKED}
    StrCpy $INSTDIR "$PROFILE\Scorekeeper"
    ${GetDrives} "FDD" ProposeStick
  ${EndIf}
FunctionEnd

; For each removable drive, which is in $9. A card reader's empty slots count as such too.
Function ProposeStick
  ${If} ${FileExists} "$9*.*"
    StrCpy $INSTDIR "$9Scorekeeper"
  ${EndIf}
  Push ""
FunctionEnd

Function OnlyForStick
  ${If} $IsForStick != ${BST_CHECKED}
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  ; The files' names mean nothing to an organiser, and showing each takes time.
  DetailPrint "$(Unpacking)"
  SetDetailsPrint none
  SetOutPath "$INSTDIR\${PROGRAM}"
  File /r "${WORK}/${PROGRAM}/*"
  SetOutPath "$INSTDIR"
  File "${WORK}/Scorekeeper.exe"
  SetDetailsPrint both

  ${If} $IsForStick == ${BST_CHECKED}
    CreateDirectory "${STICK_DATA}"
    StrCpy $HowToStart "$(StartFromStick)"
  ${Else}
    CreateShortcut "$SMPROGRAMS\Scorekeeper.lnk" "$INSTDIR\Scorekeeper.exe"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    WriteRegStr HKCU "${LISTED}" DisplayName "Scorekeeper"
    WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\Scorekeeper.exe"
    WriteRegStr HKCU "${LISTED}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegDWORD HKCU "${LISTED}" NoModify 1
    WriteRegDWORD HKCU "${LISTED}" NoRepair 1
    StrCpy $HowToStart "$(StartFromMenu)"
  ${EndIf}

  !insertmacro FindData
  ${If} ${FileExists} "$DataFolder\scorekeeper.sqlite3"
    DetailPrint "$(BackingUp)"
    nsExec::ExecToLog '"$INSTDIR\${PROGRAM}\python.exe" "$INSTDIR\${PROGRAM}\upgrade_backup.py"'
    Pop $0
    ${If} $0 != 0
      MessageBox MB_ICONSTOP "$(NoBackup)" /SD IDOK
      SetErrorLevel 3
      Abort
    ${EndIf}
  ${EndIf}
SectionEnd

Function un.onInit
  !insertmacro FindData
FunctionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Scorekeeper.exe"
  Delete "$INSTDIR\Uninstall.exe"
  ; Only if it is empty.
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Scorekeeper.lnk"
  DeleteRegKey HKCU "${LISTED}"
SectionEnd
