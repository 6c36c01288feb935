<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.greedy</groupId>
    <artifactId>greedy</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>org.greedy.bench</artifactId>
  <description>Runs the product beside the C yardsticks.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <mainClass>org.greedy.bench.Benchmark</mainClass>
          <arguments>
            <argument>${project.basedir}</argument>
          </arguments>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
