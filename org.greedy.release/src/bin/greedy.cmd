@echo off
rem The greedy command of a release, for Windows. It writes nothing into the folder that it was unpacked to.
setlocal

set "JAVA=java.exe"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"

rem No Java before 17 knows this option.
"%JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if errorlevel 1 goto nojava

"%JAVA%" -XX:+UseSerialGC -XX:MaxRAMPercentage=70 -XX:-UsePerfData "-Dgreedy.release=%~dp0.." %GREEDY_OPTS% -jar "%~dp0..\lib\greedy.jar" %*
exit /b %errorlevel%

:nojava
echo greedy: error: Greedy needs JDK 17 or later, and found none. Install one, or point JAVA_HOME at it. 1>&2
exit /b 2
