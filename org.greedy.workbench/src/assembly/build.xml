<?xml version="1.0" encoding="UTF-8"?>
<!-- Turns the jars that Maven has copied into installations of Eclipse, and publishes the update site. -->
<project name="assembly">
  <property name="target" location="target"/>
  <property name="plugin" location="../org.greedy.dsl.ui/target/org.greedy.dsl.ui-${project.version}.jar"/>

  <!-- Equinox starts the bundles that config.ini names, so that is written from the folder. -->
  <macrodef name="configure">
    <attribute name="home"/>
    <sequential>
      <local name="bundles"/>
      <pathconvert property="bundles" pathsep=",">
        <fileset dir="@{home}/plugins" excludes="org.eclipse.osgi-* org.eclipse.equinox.launcher-*"/>
        <chainedmapper>
          <flattenmapper/>
          <firstmatchmapper>
            <regexpmapper from="^(org.apache.felix.scr|org.eclipse.equinox.(common|event))-.*" to="reference:file:\0@2:start"/>
            <regexpmapper from="^org.eclipse.(core.runtime|equinox.frameworkadmin.equinox|equinox.simpleconfigurator.manipulator)-.*"
                          to="reference:file:\0@4:start"/>
            <globmapper from="*" to="reference:file:*"/>
          </firstmatchmapper>
        </chainedmapper>
      </pathconvert>
      <echo file="@{home}/configuration/config.ini" encoding="ISO-8859-1">osgi.bundles=${bundles}
osgi.framework=file:plugins/org.eclipse.osgi.jar
osgi.bundles.defaultStartLevel=4
osgi.checkConfiguration=true
eclipse.product=org.greedy.workbench.product
</echo>
      <move todir="@{home}/plugins">
        <fileset dir="@{home}/plugins" includes="org.eclipse.osgi-* org.eclipse.equinox.launcher-*"/>
        <regexpmapper from="^(.*)-" to="\1.jar"/>
      </move>
    </sequential>
  </macrodef>

  <macrodef name="publish">
    <attribute name="publisher"/>
    <element name="arguments" implicit="true"/>
    <sequential>
      <java jar="${target}/p2/plugins/org.eclipse.equinox.launcher.jar" fork="true" failonerror="true" timeout="300000">
        <jvmarg value="-XX:TieredStopAtLevel=1"/>
        <arg line="-nosplash -consoleLog -data @none -application org.eclipse.equinox.p2.publisher.@{publisher}"/>
        <arg value="-metadataRepository"/>
        <arg value="${site}"/>
        <arguments/>
      </java>
    </sequential>
  </macrodef>

  <!-- A bundle that has left the lists must not linger. -->
  <target name="clear">
    <delete includeemptydirs="true" quiet="true">
      <fileset dir="${target}" includes="eclipse/** batik/** p2/** jdt/** feature/** site/**"/>
    </delete>
  </target>

  <target name="workbench">
    <jar destfile="${target}/eclipse/plugins/org.apache.batik.css-1.17.0.jar" basedir="${target}/batik"
         manifest="src/assembly/batik.mf"/>
    <copy todir="${target}/eclipse/plugins" file="${plugin}"/>
    <copy todir="${target}/eclipse/plugins" file="${target}/org.greedy.workbench-${project.version}.jar"/>
    <copy todir="${target}/eclipse/examples">
      <fileset dir="../examples" includes="**/*.greedy" excludes="maven-project/**"/>
    </copy>
    <configure home="${target}/eclipse"/>
  </target>

  <!-- The publisher and the director run in an Eclipse of their own, which has p2 and no Greedy. -->
  <target name="site">
    <copy todir="${target}/p2/plugins">
      <fileset dir="${target}/eclipse/plugins" excludes="org.greedy.* org.eclipse.osgi.jar org.eclipse.equinox.launcher.jar"/>
    </copy>
    <configure home="${target}/p2"/>
    <copy todir="${target}/p2/plugins">
      <fileset dir="${target}/eclipse/plugins" includes="org.eclipse.osgi.jar org.eclipse.equinox.launcher.jar"/>
    </copy>
    <copy file="${plugin}" todir="${target}/feature/plugins"/>
    <copy file="src/assembly/feature.xml" todir="${target}/feature/features/org.greedy.feature">
      <filterset>
        <filter token="version" value="${project.version}"/>
      </filterset>
    </copy>
    <!-- p2 escapes a location itself, so a proper URL would break on a space. -->
    <property name="site" value="file:${target}/site"/>
    <publish publisher="FeaturesAndBundlesPublisher">
      <arg line="-publishArtifacts -metadataRepositoryName Greedy -source"/>
      <arg file="${target}/feature"/>
      <arg value="-artifactRepository"/>
      <arg value="${site}"/>
    </publish>
    <publish publisher="CategoryPublisher">
      <arg line="-categoryQualifier org.greedy -categoryDefinition"/>
      <arg value="file:${basedir}/src/assembly/category.xml"/>
    </publish>
  </target>
</project>
