@echo off
rem Runs lib\sudoku.jar with the Java in JAVA_HOME, or the one on the PATH. JAVA_OPTS go to the JVM.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:+UseSerialGC -Xmn48m -XX:InitialRAMPercentage=0 -XX:SurvivorRatio=14 -XX:MaxTenuringThreshold=1 -XX:-UsePerfData -Xlog:disable %JAVA_OPTS% -jar "%~dp0..\lib\sudoku.jar" %*
exit /b %ERRORLEVEL%
