<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.greedy</groupId>
    <artifactId>greedy</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>org.greedy.runtime</artifactId>
  <description>All the mathematics. A plain jar and an OSGi bundle.</description>

  <build>
    <finalName>greedy-runtime</finalName>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <version>7.1.0</version>
        <configuration>
          <bnd><![CDATA[
            Automatic-Module-Name: org.greedy.runtime
            -exportcontents: org.greedy.runtime.internal.*;x-internal:=true, org.greedy.runtime.*
            -noimportjava: true
          ]]></bnd>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>bnd-process</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestFile>${project.build.outputDirectory}/META-INF/MANIFEST.MF</manifestFile>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
