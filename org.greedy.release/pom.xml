<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.greedy</groupId>
    <artifactId>greedy</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>org.greedy.release</artifactId>
  <packaging>pom</packaging>
  <description>The archive that users unpack, and the update site as one file.</description>

  <dependencies>
    <dependency>
      <groupId>org.greedy</groupId>
      <artifactId>org.greedy.cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.greedy</groupId>
      <artifactId>org.greedy.workbench</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <!-- One archive serves every platform: Eclipse takes the part of SWT that fits. -->
          <execution>
            <id>swt</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/swt</outputDirectory>
              <artifactItems>
                <item><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.swt.cocoa.macosx.aarch64</artifactId><version>3.131.0</version></item>
                <item><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.swt.cocoa.macosx.x86_64</artifactId><version>3.131.0</version></item>
                <item><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.swt.gtk.linux.aarch64</artifactId><version>3.131.0</version></item>
                <item><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.swt.gtk.linux.x86_64</artifactId><version>3.131.0</version></item>
                <item><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.swt.win32.win32.aarch64</artifactId><version>3.131.0</version></item>
                <item><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.swt.win32.win32.x86_64</artifactId><version>3.131.0</version></item>
              </artifactItems>
            </configuration>
          </execution>
          <!-- In one jar, the libraries' notices would overwrite each other. -->
          <execution>
            <id>notices</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/licences</outputDirectory>
              <excludeGroupIds>org.greedy</excludeGroupIds>
              <includes>META-INF/LICENSE*,META-INF/NOTICE*,about.html,about_files/**</includes>
              <useSubDirectoryPerArtifact>true</useSubDirectoryPerArtifact>
              <stripVersion>true</stripVersion>
              <stripType>true</stripType>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <ant antfile="src/build.xml" dir="${project.basedir}" target="release"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
