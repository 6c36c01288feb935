<?xml version="1.0" encoding="UTF-8"?>
<site>
  <category-def name="greedy" label="Greedy"/>
  <feature id="org.greedy.feature">
    <category name="greedy"/>
  </feature>
</site>
