; Installs for this user alone, so it needs no administrator. Neither it nor its uninstaller touches the data folder.
!include common.nsh
!include MUI2.nsh
!include FileFunc.nsh
!include WinVer.nsh
SetCompressor /SOLID lzma
ShowInstDetails nevershow
BrandingText "${NAME} ${RELEASE}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"

!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\BidWhistDirector"
!define MUI_ICON "${TOP}/program/icon.ico"
!define MUI_UNICON "${TOP}/program/icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${TOP}/../side.bmp"
!define MUI_WELCOMEPAGE_TITLE "Install ${NAME}"
!define MUI_WELCOMEPAGE_TEXT "This puts ${NAME} ${RELEASE} on this computer, with an icon on the desktop and in the Start menu.$\r$\n$\r$\n\
  It needs no internet and no administrator. Events from an earlier release are kept."
!define MUI_FINISHPAGE_TITLE "${NAME} is ready"
!define MUI_FINISHPAGE_TEXT "It opens in your browser. To stop it, choose Quit at the top of its page."
!define MUI_FINISHPAGE_RUN "$INSTDIR\${NAME}.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Start it now"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your events and backups stay in $LOCALAPPDATA\bidwhist, where a new installation finds them."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Only our own names, since /D can name any folder. All of the old program goes, or two releases' migrations would mix.
!macro RemoveTheProgram
  ${DoWhile} ${FileExists} "$INSTDIR\program\pythonw.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\${NAME}.exe" a
    FileClose $0
    FileOpen $0 "$INSTDIR\program\pythonw.exe" a
    FileClose $0
    FileOpen $0 "$INSTDIR\program\python.exe" a
    FileClose $0
    ${IfNot} ${Errors}
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${NAME} is running. Double-click its icon, choose Quit at the top of its page, and then choose Retry here.$\n$\nAlso close Repair, and any message of the program's that is behind this window." /SD IDCANCEL IDCANCEL`
      SetErrorLevel 1
      Quit
    ${EndIf}
  ${Loop}
  ${If} ${FileExists} "$INSTDIR\Uninstall.exe"
    Delete "$INSTDIR\${NAME}.exe"
    RMDir /r "$INSTDIR\program"
    RMDir /r "$INSTDIR\Manual"
    RMDir /r "$INSTDIR\Licenses"
  ${EndIf}
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "${NAME} needs Windows 10 or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  DetailPrint "Copying the program. This can take a few minutes."
  SetDetailsPrint none
  !insertmacro RemoveTheProgram
  SetOutPath $INSTDIR
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  File /r /x "${NAME}.exe" "${TOP}/*"
  File "${TOP}/${NAME}.exe"  ; last, so that half a program cannot be started
  CreateShortcut "$DESKTOP\${NAME}.lnk" "$INSTDIR\${NAME}.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\${NAME}.exe"
  CreateShortcut "$SMPROGRAMS\Manual for ${NAME}.lnk" "$INSTDIR\Read me.html"
  CreateShortcut "$SMPROGRAMS\Repair ${NAME}.lnk" "$INSTDIR\Repair.cmd"
  WriteRegStr HKCU "${LISTED}" DisplayName "${NAME}"
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${RELEASE}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\${NAME}.exe"
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${LISTED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED}" NoRepair 1
  ${GetSize} $INSTDIR "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${LISTED}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveTheProgram
  Delete "$INSTDIR\bidwhist.cmd"
  Delete "$INSTDIR\Repair.cmd"
  Delete "$INSTDIR\Read me.html"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir $INSTDIR
  Delete "$DESKTOP\${NAME}.lnk"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$SMPROGRAMS\Manual for ${NAME}.lnk"
  Delete "$SMPROGRAMS\Repair ${NAME}.lnk"
  DeleteRegKey HKCU "${LISTED}"
SectionEnd
