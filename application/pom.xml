<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sudoku</groupId>
    <artifactId>sudoku-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>application</artifactId>
  <description>The CheckSudoku port and the use case behind it.</description>

  <dependencies>
    <dependency>
      <groupId>sudoku</groupId>
      <artifactId>domain</artifactId>
    </dependency>
  </dependencies>
</project>
