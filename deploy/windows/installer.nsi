; Installs for one user, so it needs no administrator. makensis is given VERSION, FILES, ICON and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
; Most of it is pictures, which are packed already, so LZMA would save a tenth for minutes more.
SetCompressor zlib
!include MUI2.nsh

Name "Leyline"
OutFile "${OUTPUT}"
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\Leyline"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Leyline"
!define SCHEME "Software\Classes\leyline"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\leyline.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Leyline"
VIAddVersionKey /LANG=0 FileDescription "Leyline's installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

; Only by name, since the player may have chosen a folder that holds other things. Saves are in %APPDATA%\Leyline.
!macro RemoveFiles
  Delete "$INSTDIR\bin\leyline*.exe"
  Delete "$INSTDIR\bin\libicudata.dll"
  RMDir /r "$INSTDIR\share\leyline"
  RMDir /r "$INSTDIR\share\doc\leyline"
  RMDir /r "$INSTDIR\share\doc\leyline-server"
  RMDir "$INSTDIR\share\doc"
  RMDir "$INSTDIR\share"
  RMDir "$INSTDIR\bin"
!macroend

Section
  !insertmacro RemoveFiles
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Leyline.lnk" "$INSTDIR\bin\leyline.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName "Leyline"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\bin\leyline.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  WriteRegStr HKCU "${SCHEME}" "" "URL:Leyline"
  WriteRegStr HKCU "${SCHEME}" "URL Protocol" ""
  WriteRegStr HKCU "${SCHEME}\DefaultIcon" "" "$INSTDIR\bin\leyline.exe"
  ; After the two dashes, a link that holds a quote cannot add flags.
  WriteRegStr HKCU "${SCHEME}\shell\open\command" "" '"$INSTDIR\bin\leyline.exe" -- "%1"'
SectionEnd

Section Uninstall
  !insertmacro RemoveFiles
  Delete "$SMPROGRAMS\Leyline.lnk"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${ENTRY}"
  DeleteRegKey HKCU "${SCHEME}"
SectionEnd
