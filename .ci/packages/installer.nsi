; The Windows installer: for one user, so it needs no administrator. .ci/package.py defines the capitals.
; With /S it is silent; /DESKTOP and /STARTUP then tick the two options, and /D=FOLDER comes last.
Target ${TARGET}
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh

!define TITLE "Mots interdits"
!define PROGRAM "$INSTDIR\mots-interdits.exe"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\mots-interdits"

Name "${TITLE}"
OutFile "${OUTPUT}"
BrandingText "${TITLE} ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; Windows' own language if we have it, else the first.
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE English

LangString Desktop ${LANG_FRENCH} "Icône sur le Bureau"
LangString Desktop ${LANG_ENGLISH} "Desktop icon"
LangString Startup ${LANG_FRENCH} "Lancer à l’ouverture de session"
LangString Startup ${LANG_ENGLISH} "Start when I log in"
LangString Running ${LANG_FRENCH} "Le jeu est ouvert. Quittez-le, puis recommencez."
LangString Running ${LANG_ENGLISH} "The game is open. Quit it, then retry."
LangString DataStays ${LANG_FRENCH} "Le jeu va être retiré. Vos cartes, plateaux, records et réglages sont conservés."
LangString DataStays ${LANG_ENGLISH} "The game will be removed. Your cards, boards, records and settings stay."

; Only what an installer puts there, since the folder may hold somebody's files too.
!macro RemoveGame
    ${DoWhile} ${FileExists} "${PROGRAM}"
        Delete "${PROGRAM}"
        ${If} ${FileExists} "${PROGRAM}"
            MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
            Abort
        ${EndIf}
    ${Loop}
    ${If} ${FileExists} "$INSTDIR\mots-interdits-console.exe"
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\licences"
        Delete "$INSTDIR\mots-interdits-console.exe"
    ${EndIf}
    Delete "$SMPROGRAMS\${TITLE}.lnk"
    Delete "$DESKTOP\${TITLE}.lnk"
    Delete "$SMSTARTUP\${TITLE}.lnk"
!macroend

Section "${TITLE}"
    SectionIn RO
    !insertmacro RemoveGame
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "${PROGRAM}"
    WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section /o "$(Desktop)" DesktopSection
    CreateShortcut "$DESKTOP\${TITLE}.lnk" "${PROGRAM}"
SectionEnd

Section /o "$(Startup)" StartupSection
    CreateShortcut "$SMSTARTUP\${TITLE}.lnk" "${PROGRAM}"
SectionEnd

; An option starts ticked if its flag is given, or if an earlier installation had it.
!macro Tick SECTION FLAG PLACE
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 "${FLAG}" $1
    ${IfNot} ${Errors}
    ${OrIf} ${FileExists} "${PLACE}\${TITLE}.lnk"
        !insertmacro SelectSection ${SECTION}
    ${EndIf}
!macroend

Function .onInit
    !insertmacro Tick ${DesktopSection} /DESKTOP $DESKTOP
    !insertmacro Tick ${StartupSection} /STARTUP $SMSTARTUP
FunctionEnd

Section Uninstall
    !insertmacro RemoveGame
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
