<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.greedy</groupId>
    <artifactId>greedy</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>org.greedy.proof</artifactId>
  <description>A small logic, the search for proofs in it, and their checker.</description>

  <dependencies>
    <dependency>
      <groupId>org.greedy</groupId>
      <artifactId>org.greedy.runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
