<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.greedy.feature" label="Greedy" version="@version@" provider-name="Greedy">
  <description>An editor with live verdicts, a table view and Java on save for .greedy files.</description>
  <plugin id="org.greedy.dsl.ui" version="@version@"/>
</feature>
