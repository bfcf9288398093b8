@echo off
rem Runs lib\sudoku.jar with the Java in JAVA_HOME, or the one on the PATH. JAVA_OPTS go to the JVM.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem A collector that the user names replaces ours.
set "COLLECTOR=-XX:+UseSerialGC -Xmn48m -XX:InitialRAMPercentage=0 -XX:SurvivorRatio=14 -XX:MaxTenuringThreshold=1"
set | findstr /r /c:"^[A-Z_]*JAVA_[A-Z_]*=.*-XX:+Use[A-Za-z0-9]*GC" >nul && set "COLLECTOR="
"%JAVA%" %COLLECTOR% -XX:-UsePerfData -Xlog:disable -XX:+DisplayVMOutputToStderr %JAVA_OPTS% -jar "%~dp0..\lib\sudoku.jar" %*
exit /b %ERRORLEVEL%
