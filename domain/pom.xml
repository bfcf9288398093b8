<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sudoku</groupId>
    <artifactId>sudoku-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>domain</artifactId>
  <description>Boards, rules and verdicts, in plain Java.</description>
</project>
