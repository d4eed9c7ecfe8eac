; Installs nothing: it runs the Python beside it, and shows a dialog if that fails.
; launchers.py defines the names in capitals.

Target amd64-unicode
RequestExecutionLevel user
SilentInstall silent
ManifestDPIAware true
Name "${TITLE}"
Icon "${ICON}"
OutFile "${OUT}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey FileDescription "${TITLE}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "GPL-3.0-or-later"

!include FileFunc.nsh
!include LogicLib.nsh

!define FOLDER "$EXEDIR\${PROGRAM}"
!define DIALOG MB_OK|MB_ICONEXCLAMATION|MB_SETFOREGROUND|MB_RIGHT|MB_RTLREADING
; DBG_TERMINATE_PROCESS, with which Windows ends a program as it shuts down.
!define SHUT_DOWN 1073807364

Section
  ; A double click inside a zip extracts that one file alone.
  ${IfNot} ${FileExists} "${FOLDER}\*.*"
    MessageBox ${DIALOG} "${NOT_EXTRACTED}"
    SetErrorLevel 2
    Quit
  ${EndIf}

  ${GetParameters} $1
  ClearErrors
  ExecWait '"${FOLDER}\pythonw.exe" -I "${FOLDER}\launch.py" ${COMMAND} $1' $0
  ${If} ${Errors}
    StrCpy $0 -1
  ${EndIf}
  ${If} $0 <> 0
  ${AndIf} $0 <> ${SHUT_DOWN}
    MessageBox ${DIALOG} "${BROKEN}$\n$\n$0"
    SetErrorLevel 3
  ${EndIf}
SectionEnd
