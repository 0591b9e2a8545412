@echo off
rem Opens PowerShell in your home folder, where typing triplea-gen then works. It changes no setting.
if not exist "%~dp0triplea-gen.exe" (
  echo Unpack the zip first: right-click it, and choose Extract All.
  pause
  exit /b 1
)
set "PATH=%~dp0;%PATH%"
cd /d "%USERPROFILE%"
triplea-gen --help
powershell -NoLogo
