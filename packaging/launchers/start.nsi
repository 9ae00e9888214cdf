; The icon that a director double-clicks. It installs nothing: it runs double_click.py, and shows why if that fails.
!include common.nsh
Icon "${TOP}/program/icon.ico"
Caption "${NAME}"
SilentInstall silent

Section
  ${IfNot} ${FileExists} "$EXEDIR\program\pythonw.exe"
    MessageBox MB_ICONEXCLAMATION|MB_SETFOREGROUND "${NAME} needs the rest of its folder.$\n$\n\
      If it is still inside the zip file, right-click that file, choose Extract All, and start it from the new folder."
    SetErrorLevel 1
    Quit
  ${EndIf}

  InitPluginsDir
  StrCpy $0 1
  Banner::show /set 76 "${NAME}" "Starting. Your browser will open."
  ExecWait '"$EXEDIR\program\pythonw.exe" -I -B -X utf8 -m tournament.management.double_click "$PLUGINSDIR\said.txt"' $0
  Banner::destroy

  ${If} $0 != 0
    StrCpy $1 ""
    FileOpen $2 "$PLUGINSDIR\said.txt" r
    ${Do}
      FileReadUTF16LE $2 $3
      StrCpy $1 "$1$3"
    ${LoopUntil} $3 == ""
    FileClose $2
    ${If} $1 == ""
      StrCpy $1 "${NAME} could not start, and left no log. Some of its files are missing or blocked.$\n$\n\
        Install or extract it again, and look in your antivirus program's quarantine. Your events are kept elsewhere, and are safe."
    ${EndIf}
    MessageBox MB_ICONSTOP|MB_SETFOREGROUND|MB_TOPMOST $1
    SetErrorLevel 1
  ${EndIf}
SectionEnd
