<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.greedy.specification" name="Greedy Specification" base-type="org.eclipse.core.runtime.text"
        file-extensions="greedy" default-charset="UTF-8"/>
  </extension>
</plugin>
