<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sudoku</groupId>
    <artifactId>sudoku-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>adapters-format</artifactId>
  <description>Text and JSON in, reports out, for both driving adapters.</description>

  <properties>
    <module.name>sudoku.adapters.format</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>sudoku</groupId>
      <artifactId>application</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer</artifactId>
      <version>0.30.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
