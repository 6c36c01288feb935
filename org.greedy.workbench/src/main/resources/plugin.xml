<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Greedy" application="org.eclipse.ui.ide.workbench">
      <property name="appName" value="Greedy"/>
      <property name="aboutText" value="Greedy {0}&#10;&#10;A workbench for greedy algebras, latin squares and impartial games.&#10;&#10;It is built on Eclipse 4.37. The manual lists the licences of its parts."/>
      <property name="aboutImage" value="platform:/plugin/org.greedy.dsl.ui/icons/window.svg"/>
      <property name="windowImages" value="platform:/plugin/org.greedy.dsl.ui/icons/window.svg"/>
      <property name="preferenceCustomization" value="preferences.ini"/>
      <property name="applicationXMI" value="org.eclipse.platform/LegacyIDE.e4xmi"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.greedy.workbench.Tailoring"/>
    <startup class="org.greedy.workbench.Greeting"/>
    <startup class="org.greedy.workbench.Startup"/>
  </extension>

  <!-- Eclipse's commands for help lead to Greedy's manual. -->
  <extension point="org.eclipse.ui.helpSupport">
    <config class="org.greedy.workbench.HelpSupport"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.eclipse.ui.help.quickStartAction" class="org.greedy.dsl.ui.help.Help">
      <activeWhen>
        <with variable="activeWorkbenchWindow"><instanceof value="org.eclipse.ui.IWorkbenchWindow"/></with>
      </activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="F1" commandId="org.eclipse.ui.help.dynamicHelp" contextId="org.eclipse.ui.contexts.window"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:help?after=group.intro.ext">
      <command commandId="org.eclipse.ui.help.quickStartAction" icon="platform:/plugin/org.greedy.dsl.ui/icons/greedy.svg"/>
      <command commandId="org.greedy.dsl.ui.tutorial" label="Tutorial"/>
    </menuContribution>
  </extension>

  <!-- What the product has no use for. Nothing enables this activity. -->
  <extension point="org.eclipse.ui.activities">
    <activity id="org.greedy.workbench.idle" name="Idle parts of Eclipse" description="They need bundles that Greedy lacks.">
      <enabledWhen><with variable="activeWorkbenchWindow"><equals value="none"/></with></enabledWhen>
    </activity>
    <!-- Eclipse's own help, and the entry that the plug-in adds to another Eclipse's Help menu -->
    <activityPatternBinding activityId="org.greedy.workbench.idle" pattern=".*/org\.eclipse\.ui\.cheatsheets\..*"/>
    <activityPatternBinding activityId="org.greedy.workbench.idle" pattern=".*/org\.eclipse\.ui\.internal\.introview"/>
    <activityPatternBinding activityId="org.greedy.workbench.idle" pattern="org\.greedy\.dsl\.ui/org\.greedy\.dsl\.ui\.helpMenu"/>
    <!-- Version control, of which there is none. The local history stays. -->
    <activityPatternBinding activityId="org.greedy.workbench.idle" pattern="org\.eclipse\.team\.ui/.*(?i:synchroniz|ConfigureProject|ProjectSet|Preferences|enabledModels|actionSet).*"/>
    <!-- There is no dictionary, no launcher for links, and one workspace for each folder. -->
    <activityPatternBinding activityId="org.greedy.workbench.idle" pattern=".*/org\.eclipse\.ui\.editors\.preferencePages\.Spelling"/>
    <activityPatternBinding activityId="org.greedy.workbench.idle" pattern=".*/org\.eclipse\.ui\.preferencePages\.(General\.LinkHandlers|Startup\.Workspaces)"/>
  </extension>
  <!-- greedy ide picks the workspace, so a switch would come back to the same one. -->
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.eclipse.ui.file.openWorkspace" class="org.greedy.workbench.Unavailable">
      <activeWhen><with variable="activePartId"><not><equals value="none"/></not></with></activeWhen>
      <enabledWhen><with variable="activePartId"><equals value="none"/></with></enabledWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*">
      <hiddenMenuItem id="org.eclipse.ui.file.openWorkspace"/>
    </perspectiveExtension>
  </extension>
  <!-- The console's page asks for this parent, which is the debugger's. -->
  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.eclipse.debug.ui.ConsolePreferencePage" name="Console Output" category="org.eclipse.ui.preferencePages.Workbench"
          class="org.eclipse.ui.internal.dialogs.EmptyPreferencePage"/>
  </extension>

  <!-- The Project Explorer's New menu does not show a perspective's shortcuts. -->
  <extension point="org.eclipse.ui.navigator.navigatorContent">
    <commonWizard type="new" wizardId="org.greedy.dsl.ui.newFile" menuGroupId="greedy">
      <enablement><adapt type="org.eclipse.core.resources.IResource"/></enablement>
    </commonWizard>
  </extension>
</plugin>
