<!-- A safety net: any repository but Central that a third party's POM declares becomes an empty folder. -->
<settings>
  <mirrors>
    <mirror>
      <id>central-only</id>
      <mirrorOf>*,!central</mirrorOf>
      <url>file:///nonexistent/central-only</url>
    </mirror>
  </mirrors>
</settings>
