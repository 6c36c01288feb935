<?xml version="1.0" encoding="UTF-8"?>
<!-- Lays out what the other modules have built as a release, and packs it. -->
<project name="release">
  <property name="name" value="greedy-${project.version}"/>
  <property name="target" location="target"/>
  <property name="home" location="${target}/layout/${name}"/>
  <property name="workbench" location="../org.greedy.workbench/target"/>

  <target name="layout">
    <delete dir="${target}/layout"/>
    <copy todir="${home}">
      <fileset dir="src" includes="bin/* lib/*"/>
      <fileset dir=".." includes="README.md docs/** examples/**" excludes="**/target/** **/src-gen/** **/.*/** **/.*"/>
      <fileset dir="${workbench}" includes="eclipse/**"/>
      <fileset dir="${target}" includes="licences/**"/>
    </copy>
    <copy file="../docs/licences.md" tofile="${home}/NOTICE.md"/>
    <fixcrlf file="${home}/bin/greedy.cmd" eol="crlf"/>
    <copy todir="${home}/lib" flatten="true">
      <file file="../org.greedy.cli/target/greedy.jar"/>
      <file file="../org.greedy.dsl/src/main/resources/org/greedy/dsl/prelude.greedy"/>
      <fileset dir="../org.greedy.runtime/target" includes="greedy-runtime.jar lib/choco-solver.jar lib/trove4j.jar lib/org.ow2.sat4j.core.jar"/>
    </copy>
    <copy todir="${home}/lib/spark">
      <fileset dir="../org.greedy.spark/src/main"/>
    </copy>
    <java jar="${home}/lib/greedy.jar" fork="true" failonerror="true" logerror="true" output="${home}/lib/completion.bash">
      <arg value="completion"/>
    </java>
  </target>

  <target name="platforms" depends="layout">
    <fileset id="others" dir="${target}/swt" excludes="*.${swt.platform}-*"/>
    <copy todir="${home}/eclipse/plugins">
      <fileset refid="others"/>
    </copy>
    <pathconvert property="fragments" refid="others" pathsep=",">
      <chainedmapper>
        <flattenmapper/>
        <globmapper from="*" to="reference:file:*"/>
      </chainedmapper>
    </pathconvert>
    <replace file="${home}/eclipse/configuration/config.ini" token="osgi.bundles=" value="osgi.bundles=${fragments},"/>
  </target>

  <!-- Only under the profile vscode, so that no archive gets the extension of an earlier build. -->
  <target name="extension" depends="layout" if="vscode.folder">
    <copy file="${vscode.folder}/target/greedy.vsix" todir="${home}/vscode"/>
  </target>

  <target name="release" depends="platforms, extension">
    <zip destfile="${target}/${name}.zip" encoding="UTF-8">
      <fileset dir="${target}/layout" excludes="${name}/bin/greedy"/>
      <zipfileset dir="${target}/layout" includes="${name}/bin/greedy" filemode="755"/>
    </zip>
    <tar destfile="${target}/${name}.tar.gz" compression="gzip" longfile="posix">
      <fileset dir="${target}/layout" excludes="${name}/bin/greedy"/>
      <tarfileset dir="${target}/layout" includes="${name}/bin/greedy" filemode="755"/>
    </tar>
    <zip destfile="${target}/${name}-update-site.zip" whenempty="skip">
      <fileset dir="${workbench}/site" erroronmissingdir="false"/>
    </zip>
  </target>
</project>
