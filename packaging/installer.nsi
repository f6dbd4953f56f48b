; Installs for one user, with no administrator. tools/windows_downloads.py defines BUILT, ICON, PICTURE,
; OUTPUT and VERSION. Saved games lie in another folder, which nothing here touches.

Unicode true
; The game needs 64 bits anyway, and a Wine without its 32-bit half can run only this kind.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
    Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define NAME "McClellan Solitaire"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\mcclellan-solitaire"

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "${NAME}"
VIAddVersionKey /LANG=0 "FileDescription" "${NAME} Setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "MIT licence"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\solitaire.exe"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The system's language chooses among these, and any other gets the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE Russian

LangString StillOpen ${LANG_ENGLISH} "Solitaire is still open. Close it, and try again."
LangString StillOpen ${LANG_GERMAN} "Solitaire ist noch geöffnet. Schließ es und versuch es noch einmal."
LangString StillOpen ${LANG_SPANISH} "Solitaire sigue abierto. Ciérralo y vuelve a intentarlo."
LangString StillOpen ${LANG_FRENCH} "Solitaire est encore ouvert. Fermez-le, puis réessayez."
LangString StillOpen ${LANG_POLISH} "Solitaire jest nadal otwarty. Zamknij go i spróbuj ponownie."
LangString StillOpen ${LANG_RUSSIAN} "Игра Solitaire ещё открыта. Закройте её и повторите попытку."

; An earlier version goes whole, since a file left over from it could be loaded in place of ours.
!macro RemoveProgram
    ${If} ${FileExists} "$INSTDIR\solitaire.exe"
        ${Do}
            ClearErrors
            FileOpen $0 "$INSTDIR\solitaire.exe" a ; This fails while the game runs.
            ${IfNot} ${Errors}
                FileClose $0
                ${Break}
            ${EndIf}
            ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
                SetErrorLevel 2
                Quit
            ${EndIf}
        ${Loop}
        RMDir /r "$INSTDIR\_internal"
        Delete "$INSTDIR\solitaire.exe"
    ${EndIf}
!macroend

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${BUILT}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\solitaire.exe"

    WriteRegStr HKCU "${ENTRY}" "DisplayName" "${NAME}"
    WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\solitaire.exe"
    WriteRegStr HKCU "${ENTRY}" "Publisher" "The McClellan and Cornelius developers"
    WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
    WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" $0
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$SMPROGRAMS\${NAME}.lnk"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR" ; It stays if the player has put something there.
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
