<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Greedy" application="org.eclipse.ui.ide.workbench">
      <property name="appName" value="Greedy"/>
      <property name="aboutText" value="Greedy: a workbench for greedy algebras, latin squares and impartial games. It is built on Eclipse 4.37."/>
      <property name="windowImages" value="platform:/plugin/org.greedy.dsl.ui/icons/window.svg"/>
      <property name="preferenceCustomization" value="preferences.ini"/>
      <property name="applicationXMI" value="org.eclipse.platform/LegacyIDE.e4xmi"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.greedy.workbench.Startup"/>
  </extension>
</plugin>
