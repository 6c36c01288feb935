<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <!-- The editor -->
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.greedy.specification" name="Greedy Specification" base-type="org.eclipse.core.runtime.text"
                  file-extensions="greedy" default-charset="UTF-8"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editorContentTypeBinding contentTypeId="org.greedy.specification" editorId="org.eclipse.ui.genericeditor.GenericEditor"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.icons">
    <icon contentType="org.greedy.specification" icon="icons/greedy.svg"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.reconcilers">
    <reconciler contentType="org.greedy.specification" class="org.greedy.dsl.ui.editor.EditorSession"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.presentationReconcilers">
    <presentationReconciler contentType="org.greedy.specification" class="org.greedy.dsl.ui.editor.Colours"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.contentAssistProcessors">
    <contentAssistProcessor contentType="org.greedy.specification" class="org.greedy.dsl.ui.editor.Proposals"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.quickAssistProcessors">
    <quickAssistProcessor contentType="org.greedy.specification" class="org.greedy.dsl.ui.editor.QuickFixes"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.hoverProviders">
    <hoverProvider id="org.greedy.dsl.ui.hover" contentType="org.greedy.specification" class="org.greedy.dsl.ui.editor.Hovers"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.characterPairMatchers">
    <characterPairMatcher contentType="org.greedy.specification" class="org.greedy.dsl.ui.editor.Brackets"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.hyperlinkDetectors">
    <hyperlinkDetector id="org.greedy.dsl.ui.links" name="Greedy Declaration" targetId="org.eclipse.ui.DefaultTextEditor"
                       class="org.greedy.dsl.ui.editor.Links"/>
  </extension>
  <extension point="org.eclipse.core.runtime.adapters">
    <factory adaptableType="org.eclipse.ui.internal.genericeditor.ExtensionBasedTextEditor"
             class="org.greedy.dsl.ui.editor.Outline$Factory">
      <adapter type="org.eclipse.ui.views.contentoutline.IContentOutlinePage"/>
    </factory>
  </extension>
  <extension point="org.eclipse.ui.editors.annotationTypes">
    <type name="org.greedy.dsl.ui.proved"/>
    <type name="org.greedy.dsl.ui.holds"/>
    <type name="org.greedy.dsl.ui.holds-below"/>
    <type name="org.greedy.dsl.ui.undecided"/>
  </extension>
  <extension point="org.eclipse.ui.editors.markerAnnotationSpecification">
    <specification annotationType="org.greedy.dsl.ui.proved" label="Greedy: Proved" icon="icons/proved.svg"
                   colorPreferenceKey="greedy.proved.colour" colorPreferenceValue="138,99,210"
                   verticalRulerPreferenceKey="greedy.proved.margin" verticalRulerPreferenceValue="true"
                   overviewRulerPreferenceKey="greedy.proved.overview" overviewRulerPreferenceValue="false"
                   textPreferenceKey="greedy.proved.text" textPreferenceValue="false"/>
    <specification annotationType="org.greedy.dsl.ui.holds" label="Greedy: Holds" icon="icons/holds.svg"
                   colorPreferenceKey="greedy.holds.colour" colorPreferenceValue="45,164,78"
                   verticalRulerPreferenceKey="greedy.holds.margin" verticalRulerPreferenceValue="true"
                   overviewRulerPreferenceKey="greedy.holds.overview" overviewRulerPreferenceValue="false"
                   textPreferenceKey="greedy.holds.text" textPreferenceValue="false"/>
    <specification annotationType="org.greedy.dsl.ui.holds-below" label="Greedy: Holds Below Its Window" icon="icons/holds-below.svg"
                   colorPreferenceKey="greedy.holds-below.colour" colorPreferenceValue="47,134,214"
                   verticalRulerPreferenceKey="greedy.holds-below.margin" verticalRulerPreferenceValue="true"
                   overviewRulerPreferenceKey="greedy.holds-below.overview" overviewRulerPreferenceValue="false"
                   textPreferenceKey="greedy.holds-below.text" textPreferenceValue="false"/>
    <specification annotationType="org.greedy.dsl.ui.undecided" label="Greedy: Undecided" icon="icons/undecided.svg"
                   colorPreferenceKey="greedy.undecided.colour" colorPreferenceValue="201,146,19"
                   verticalRulerPreferenceKey="greedy.undecided.margin" verticalRulerPreferenceValue="true"
                   overviewRulerPreferenceKey="greedy.undecided.overview" overviewRulerPreferenceValue="false"
                   textPreferenceKey="greedy.undecided.text" textPreferenceValue="false"/>
  </extension>

  <!-- Its commands -->
  <extension point="org.eclipse.ui.contexts">
    <context id="org.greedy.dsl.ui.editing" name="Editing Greedy" parentId="org.eclipse.ui.genericeditor.genericEditorContext"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.greedy.dsl.ui.isEditing">
      <with variable="activeContexts">
        <iterate operator="or" ifEmpty="false">
          <equals value="org.greedy.dsl.ui.editing"/>
        </iterate>
      </with>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <category id="org.greedy.dsl.ui.commands" name="Greedy"/>
    <command id="org.greedy.dsl.ui.openDeclaration" name="Open Declaration" categoryId="org.greedy.dsl.ui.commands"
             defaultHandler="org.greedy.dsl.ui.editor.EditorCommands"/>
    <command id="org.greedy.dsl.ui.rename" name="Rename..." categoryId="org.greedy.dsl.ui.commands"
             defaultHandler="org.greedy.dsl.ui.editor.EditorCommands"/>
    <command id="org.greedy.dsl.ui.format" name="Format" categoryId="org.greedy.dsl.ui.commands"
             defaultHandler="org.greedy.dsl.ui.editor.EditorCommands"/>
    <command id="org.greedy.dsl.ui.toggleComment" name="Toggle Comment" categoryId="org.greedy.dsl.ui.commands"
             defaultHandler="org.greedy.dsl.ui.editor.EditorCommands"/>
    <command id="org.greedy.dsl.ui.runFully" name="Run Fully" categoryId="org.greedy.dsl.ui.commands"
             defaultHandler="org.greedy.dsl.ui.editor.EditorCommands"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="F3" commandId="org.greedy.dsl.ui.openDeclaration" contextId="org.greedy.dsl.ui.editing"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+R" commandId="org.greedy.dsl.ui.rename" contextId="org.greedy.dsl.ui.editing"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+F" commandId="org.greedy.dsl.ui.format" contextId="org.greedy.dsl.ui.editing"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+/" commandId="org.greedy.dsl.ui.toggleComment" contextId="org.greedy.dsl.ui.editing"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+CR" commandId="org.greedy.dsl.ui.runFully" contextId="org.greedy.dsl.ui.editing"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:#TextEditorContext?after=group.open">
      <command commandId="org.greedy.dsl.ui.openDeclaration">
        <visibleWhen><reference definitionId="org.greedy.dsl.ui.isEditing"/></visibleWhen>
      </command>
      <command commandId="org.greedy.dsl.ui.rename">
        <visibleWhen><reference definitionId="org.greedy.dsl.ui.isEditing"/></visibleWhen>
      </command>
      <command commandId="org.greedy.dsl.ui.format">
        <visibleWhen><reference definitionId="org.greedy.dsl.ui.isEditing"/></visibleWhen>
      </command>
      <command commandId="org.greedy.dsl.ui.toggleComment">
        <visibleWhen><reference definitionId="org.greedy.dsl.ui.isEditing"/></visibleWhen>
      </command>
      <command commandId="org.greedy.dsl.ui.runFully">
        <visibleWhen><reference definitionId="org.greedy.dsl.ui.isEditing"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <!-- The table and the perspective -->
  <extension point="org.eclipse.ui.views">
    <category id="org.greedy.dsl.ui.views" name="Greedy"/>
    <view id="org.greedy.dsl.ui.table" name="Table" category="org.greedy.dsl.ui.views" icon="icons/algebra.svg"
          class="org.greedy.dsl.ui.table.TableView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.greedy.dsl.ui.perspective" name="Greedy" icon="icons/greedy.svg" class="org.greedy.dsl.ui.Perspective"/>
  </extension>

  <!-- The manual -->
  <extension point="org.eclipse.ui.views">
    <view id="org.greedy.dsl.ui.manual" name="Manual" category="org.greedy.dsl.ui.views" icon="icons/manual.svg"
          class="org.greedy.dsl.ui.help.ManualView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.greedy.dsl.ui.perspective">
      <viewShortcut id="org.greedy.dsl.ui.manual"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.greedy.dsl.ui.contents" name="Greedy Manual" categoryId="org.greedy.dsl.ui.commands"
             defaultHandler="org.greedy.dsl.ui.help.Help"/>
    <command id="org.greedy.dsl.ui.tutorial" name="Greedy Tutorial" categoryId="org.greedy.dsl.ui.commands"
             defaultHandler="org.greedy.dsl.ui.help.Help"/>
    <command id="org.greedy.dsl.ui.lookUp" name="Look Up in the Manual" categoryId="org.greedy.dsl.ui.commands"
             defaultHandler="org.greedy.dsl.ui.help.Help"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="F1" commandId="org.greedy.dsl.ui.lookUp" contextId="org.greedy.dsl.ui.editing"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:help?after=group.main.ext">
      <command id="org.greedy.dsl.ui.helpMenu" commandId="org.greedy.dsl.ui.contents" icon="icons/manual.svg"/>
    </menuContribution>
    <menuContribution locationURI="popup:#TextEditorContext?after=group.open">
      <command commandId="org.greedy.dsl.ui.lookUp">
        <visibleWhen><reference definitionId="org.greedy.dsl.ui.isEditing"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <!-- Projects -->
  <extension id="problem" name="Greedy Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <attribute name="code"/>
  </extension>
  <extension id="obstacle" name="Greedy Java Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
  </extension>
  <extension id="builder" name="Greedy Builder" point="org.eclipse.core.resources.builders">
    <builder hasNature="true">
      <run class="org.greedy.dsl.ui.projects.Builder"/>
    </builder>
  </extension>
  <extension id="nature" name="Greedy" point="org.eclipse.core.resources.natures">
    <runtime>
      <run class="org.greedy.dsl.ui.projects.Nature"/>
    </runtime>
    <builder id="org.greedy.dsl.ui.builder"/>
  </extension>
  <extension point="org.eclipse.ui.propertyPages">
    <page id="org.greedy.dsl.ui.settings" name="Greedy" class="org.greedy.dsl.ui.projects.SettingsPage">
      <enabledWhen>
        <adapt type="org.eclipse.core.resources.IProject"/>
      </enabledWhen>
    </page>
  </extension>
  <extension point="org.eclipse.ui.newWizards">
    <category id="org.greedy.dsl.ui.wizards" name="Greedy"/>
    <wizard id="org.greedy.dsl.ui.newProject" name="Greedy Project" category="org.greedy.dsl.ui.wizards" project="true"
            icon="icons/greedy.svg" class="org.greedy.dsl.ui.projects.NewProjectWizard"/>
    <wizard id="org.greedy.dsl.ui.newFile" name="Greedy File" category="org.greedy.dsl.ui.wizards"
            icon="icons/greedy.svg" class="org.greedy.dsl.ui.projects.NewFileWizard"/>
  </extension>
</plugin>
