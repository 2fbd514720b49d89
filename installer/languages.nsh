; Windows' own language is chosen. The first stands in for any other.
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "German"
!insertmacro MUI_LANGUAGE "Japanese"

LangString WhereTitle ${LANG_ENGLISH} "Where shall Scorekeeper run?"
LangString WhereTitle ${LANG_GERMAN} "Wo soll Scorekeeper laufen?"
LangString WhereTitle ${LANG_JAPANESE} "Scorekeeperをどこで使いますか"

LangString WhereHint ${LANG_ENGLISH} "It needs no internet and no administrator."
LangString WhereHint ${LANG_GERMAN} "Dafür braucht es weder Internet noch Administratorrechte."
LangString WhereHint ${LANG_JAPANESE} "インターネットも管理者権限も必要ありません。"

LangString OnComputer ${LANG_ENGLISH} "On this computer"
LangString OnComputer ${LANG_GERMAN} "Auf diesem Rechner"
LangString OnComputer ${LANG_JAPANESE} "このパソコンで使う"

LangString OnComputerHint ${LANG_ENGLISH} "You find it in the Start menu. If Scorekeeper is here already, your data stays and is backed up."
LangString OnComputerHint ${LANG_GERMAN} "Sie finden es im Startmenü. Ist Scorekeeper schon da, bleiben Ihre Daten erhalten und werden gesichert."
LangString OnComputerHint ${LANG_JAPANESE} "スタートメニューから起動できます。すでにScorekeeperがある場合、データはそのまま残り、バックアップも作られます。"

LangString OnStick ${LANG_ENGLISH} "From a USB stick"
LangString OnStick ${LANG_GERMAN} "Von einem USB-Stick"
LangString OnStick ${LANG_JAPANESE} "USBメモリーから使う"

LangString OnStickHint ${LANG_ENGLISH} "The program and its data lie in one folder, which you can take to any Windows computer."
LangString OnStickHint ${LANG_GERMAN} "Programm und Daten liegen in einem Ordner, den Sie zu jedem Windows-Rechner mitnehmen können."
LangString OnStickHint ${LANG_JAPANESE} "プログラムとデータを一つのフォルダーに入れます。どのWindowsパソコンにも持って行けます。"

LangString StickFolder ${LANG_ENGLISH} "Choose a folder on the stick. To upgrade, choose the one that holds Scorekeeper: its data stays and is backed up."
LangString StickFolder ${LANG_GERMAN} "Wählen Sie einen Ordner auf dem Stick. Zum Aktualisieren wählen Sie den, in dem Scorekeeper liegt: Die Daten bleiben erhalten und werden gesichert."
LangString StickFolder ${LANG_JAPANESE} "USBメモリーのフォルダーを選んでください。更新するときは、Scorekeeperが入っているフォルダーを選びます。データはそのまま残り、バックアップも作られます。"

LangString OldWindows ${LANG_ENGLISH} "Scorekeeper needs Windows 10 or later."
LangString OldWindows ${LANG_GERMAN} "Scorekeeper braucht Windows 10 oder neuer."
LangString OldWindows ${LANG_JAPANESE} "ScorekeeperにはWindows 10以降が必要です。"

LangString StillRunning ${LANG_ENGLISH} "Scorekeeper is still running. Stop it in its window, and try again."
LangString StillRunning ${LANG_GERMAN} "Scorekeeper läuft noch. Beenden Sie es in seinem Fenster, und versuchen Sie es noch einmal."
LangString StillRunning ${LANG_JAPANESE} "Scorekeeperが動作中です。ウィンドウで停止してから、やり直してください。"

LangString Unpacking ${LANG_ENGLISH} "Unpacking the program…"
LangString Unpacking ${LANG_GERMAN} "Das Programm wird entpackt …"
LangString Unpacking ${LANG_JAPANESE} "プログラムを展開しています…"

LangString BackingUp ${LANG_ENGLISH} "Backing up your data…"
LangString BackingUp ${LANG_GERMAN} "Ihre Daten werden gesichert …"
LangString BackingUp ${LANG_JAPANESE} "データをバックアップしています…"

LangString NoBackup ${LANG_ENGLISH} "Your data could not be backed up. It is unchanged, in $DataFolder$\n$\nIs the disk full? Copy that folder to a safe place before you start Scorekeeper."
LangString NoBackup ${LANG_GERMAN} "Ihre Daten konnten nicht gesichert werden. Sie liegen unverändert in $DataFolder$\n$\nIst der Datenträger voll? Kopieren Sie diesen Ordner an einen sicheren Ort, bevor Sie Scorekeeper starten."
LangString NoBackup ${LANG_JAPANESE} "データをバックアップできませんでした。データは変更されず、次の場所にあります: $DataFolder$\n$\nディスクがいっぱいではありませんか。Scorekeeperを起動する前に、このフォルダーを安全な場所にコピーしてください。"

LangString Finished ${LANG_ENGLISH} "Scorekeeper is ready."
LangString Finished ${LANG_GERMAN} "Scorekeeper ist bereit."
LangString Finished ${LANG_JAPANESE} "Scorekeeperの準備ができました。"

LangString StartFromMenu ${LANG_ENGLISH} "Next time, start it from the Start menu."
LangString StartFromMenu ${LANG_GERMAN} "Beim nächsten Mal starten Sie es über das Startmenü."
LangString StartFromMenu ${LANG_JAPANESE} "次回からはスタートメニューから起動してください。"

LangString StartFromStick ${LANG_ENGLISH} "Next time, double-click Scorekeeper in $INSTDIR."
LangString StartFromStick ${LANG_GERMAN} "Beim nächsten Mal doppelklicken Sie auf Scorekeeper in $INSTDIR."
LangString StartFromStick ${LANG_JAPANESE} "次回からは $INSTDIR のScorekeeperをダブルクリックしてください。"

LangString DataIsIn ${LANG_ENGLISH} "Your data is kept in:$\r$\n$DataFolder"
LangString DataIsIn ${LANG_GERMAN} "Ihre Daten liegen in:$\r$\n$DataFolder"
LangString DataIsIn ${LANG_JAPANESE} "データの保存場所:$\r$\n$DataFolder"

LangString DataStays ${LANG_ENGLISH} "Only the program is removed. Your tournaments and backups stay in:$\r$\n$DataFolder"
LangString DataStays ${LANG_GERMAN} "Nur das Programm wird entfernt. Ihre Turniere und Sicherungen bleiben in:$\r$\n$DataFolder"
LangString DataStays ${LANG_JAPANESE} "削除されるのはプログラムだけです。大会とバックアップは次の場所に残ります:$\r$\n$DataFolder"
