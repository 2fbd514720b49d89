; Scorekeeper.exe, which opens the window. A shortcut would break when a stick gets another drive letter.
!include common.nsh

OutFile "${WORK}/Scorekeeper.exe"
Icon "${ICON}"
SilentInstall silent

LoadLanguageFile "${NSISDIR}/Contrib/Language files/English.nlf"
LoadLanguageFile "${NSISDIR}/Contrib/Language files/German.nlf"
LoadLanguageFile "${NSISDIR}/Contrib/Language files/Japanese.nlf"
LangString ProgramMissing ${LANG_ENGLISH} "The folder ${PROGRAM} must lie beside this file. Install Scorekeeper again; your data stays."
LangString ProgramMissing ${LANG_GERMAN} "Der Ordner ${PROGRAM} muss neben dieser Datei liegen. Installieren Sie Scorekeeper noch einmal; Ihre Daten bleiben erhalten."
LangString ProgramMissing ${LANG_JAPANESE} "このファイルと同じ場所に ${PROGRAM} フォルダーが必要です。Scorekeeperをもう一度インストールしてください。データは残ります。"

Section
  ${GetParameters} $0
  ClearErrors
  Exec '"$EXEDIR\${PROGRAM}\pythonw.exe" -m scorekeeper.cli app $0'
  ${If} ${Errors}
    MessageBox MB_ICONSTOP "$(ProgramMissing)"
    SetErrorLevel 1
  ${EndIf}
SectionEnd
