; SPDX-License-Identifier: GPL-3.0-or-later

; Installs for the user alone, so it needs no administrator. make-windows defines NAME, the folder
; to pack, with VERSION and ICON, and lists that folder's files in removal.nsh.

Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define PRODUCT "BRRES Viewer"
!define FILE_TYPE "BRRESViewer.File"
!define CLASSES "Software\Classes"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\brres-viewer"
!define SETTINGS_KEY "Software\GSettings\org\brres"
!define PROGRAM "$INSTDIR\brres-viewer.exe"

Name "${PRODUCT} ${VERSION}"
OutFile "${NAME}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\${PRODUCT}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Other kinds of file end in those that are not OWN too, so we are only offered for them.
!macro EachExtension ACTION
  !insertmacro ${ACTION} .brres OWN
  !insertmacro ${ACTION} .brmdl OWN
  !insertmacro ${ACTION} .brtex OWN
  !insertmacro ${ACTION} .szs OWN
  !insertmacro ${ACTION} .mdl0 OWN
  !insertmacro ${ACTION} .tex0 OWN
  !insertmacro ${ACTION} .plt0 OWN
  !insertmacro ${ACTION} .chr0 OWN
  !insertmacro ${ACTION} .vis0 OWN
  !insertmacro ${ACTION} .clr0 OWN
  !insertmacro ${ACTION} .pat0 OWN
  !insertmacro ${ACTION} .srt0 OWN
  !insertmacro ${ACTION} .shp0 OWN
  !insertmacro ${ACTION} .scn0 OWN
  !insertmacro ${ACTION} .pac SHARED
  !insertmacro ${ACTION} .pcs SHARED
  !insertmacro ${ACTION} .arc SHARED
!macroend

; A double click stays with the program that has it already.
!macro Associate EXTENSION KIND
  WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${FILE_TYPE}" ""
  !if ${KIND} == OWN
    ReadRegStr $0 HKCR "${EXTENSION}" ""
    ${If} $0 == ""
      WriteRegStr HKCU "${CLASSES}\${EXTENSION}" "" "${FILE_TYPE}"
    ${EndIf}
  !endif
!macroend

!macro Dissociate EXTENSION KIND
  ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegValue HKCU "${CLASSES}\${EXTENSION}" ""
  ${EndIf}
  DeleteRegValue HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${FILE_TYPE}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}"
!macroend

!macro TellExplorer
  !define /redef SHCNE_ASSOCCHANGED 0x8000000
  System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

Section
  SetOutPath "$INSTDIR"
  File /r "${NAME}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${PRODUCT}.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "Wii resource file"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro EachExtension Associate
  !insertmacro TellExplorer

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${PRODUCT}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro EachExtension Dissociate
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  !insertmacro TellExplorer
  DeleteRegKey HKCU "${SETTINGS_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"

  Delete "$SMPROGRAMS\${PRODUCT}.lnk"
  Delete "$INSTDIR\uninstall.exe"
  !include removal.nsh
  RMDir "$INSTDIR"
SectionEnd
