<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.greedy</groupId>
    <artifactId>greedy</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>org.greedy.dsl.ui</artifactId>
  <description>The Eclipse plug-in. So far it only makes .greedy a content type.</description>

  <dependencies>
    <dependency>
      <groupId>org.greedy</groupId>
      <artifactId>org.greedy.dsl.ide</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Bundle-ManifestVersion>2</Bundle-ManifestVersion>
              <Bundle-Name>Greedy</Bundle-Name>
              <Bundle-SymbolicName>${project.artifactId};singleton:=true</Bundle-SymbolicName>
              <Bundle-Version>${project.version}</Bundle-Version>
              <Require-Bundle>org.eclipse.core.contenttype</Require-Bundle>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
