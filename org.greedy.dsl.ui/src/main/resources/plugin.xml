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

  <!-- Indenting, finding one's way, and moving files -->
  <extension point="org.eclipse.ui.genericeditor.autoEditStrategies">
    <autoEditStrategy contentType="org.greedy.specification" class="org.greedy.dsl.ui.editor.Indenter"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.greedy.dsl.ui.quickOutline" name="Quick Outline" categoryId="org.greedy.dsl.ui.commands"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.greedy.dsl.ui.quickOutline" class="org.greedy.dsl.ui.editor.Navigation">
      <activeWhen><reference definitionId="org.greedy.dsl.ui.isEditing"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.genericeditor.findReferences" class="org.greedy.dsl.ui.editor.Navigation">
      <activeWhen><reference definitionId="org.greedy.dsl.ui.isEditing"/></activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+O" commandId="org.greedy.dsl.ui.quickOutline" contextId="org.greedy.dsl.ui.editing"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:#TextEditorContext?after=group.open">
      <command commandId="org.greedy.dsl.ui.quickOutline">
        <visibleWhen><reference definitionId="org.greedy.dsl.ui.isEditing"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.search.searchResultViewPages">
    <viewPage id="org.greedy.dsl.ui.references" searchResultClass="org.greedy.dsl.ui.editor.References"
              class="org.greedy.dsl.ui.editor.ReferencesPage"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.greedy.dsl.ui.perspective">
      <view id="org.eclipse.search.ui.views.SearchView" relationship="stack" relative="org.eclipse.ui.views.ProblemView" visible="false"/>
      <viewShortcut id="org.eclipse.search.ui.views.SearchView"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.renameParticipants">
    <renameParticipant id="org.greedy.dsl.ui.renamedPaths" name="Greedy Paths" class="org.greedy.dsl.ui.editor.PathUpdates$OnRename">
      <enablement>
        <with variable="element"><instanceof value="org.eclipse.core.resources.IResource"/></with>
      </enablement>
    </renameParticipant>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.moveParticipants">
    <moveParticipant id="org.greedy.dsl.ui.movedPaths" name="Greedy Paths" class="org.greedy.dsl.ui.editor.PathUpdates$OnMove">
      <enablement>
        <with variable="element"><instanceof value="org.eclipse.core.resources.IResource"/></with>
      </enablement>
    </moveParticipant>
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

  <!-- Run All, and the live limits -->
  <extension point="org.eclipse.ui.views">
    <view id="org.greedy.dsl.ui.runs" name="Runs" category="org.greedy.dsl.ui.views" icon="icons/run.svg"
          class="org.greedy.dsl.ui.runs.RunView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*">
      <view id="org.greedy.dsl.ui.runs" relative="org.eclipse.ui.views.ProblemView" relationship="stack" visible="false"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.greedy.dsl.ui.runAll" name="Run All" categoryId="org.greedy.dsl.ui.commands"
             description="Run every check, prove and show in the file or the selection, without limits"
             defaultHandler="org.greedy.dsl.ui.runs.RunCommands"/>
    <command id="org.greedy.dsl.ui.runProject" name="Run All in Project" categoryId="org.greedy.dsl.ui.commands"
             description="Run every check, prove and show in the project, without limits"
             defaultHandler="org.greedy.dsl.ui.runs.RunCommands"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.greedy.dsl.ui.runAll" icon="icons/run.svg"/>
    <image commandId="org.greedy.dsl.ui.runProject" icon="icons/run-project.svg"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+M2+CR" commandId="org.greedy.dsl.ui.runAll" contextId="org.greedy.dsl.ui.editing"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M3+CR" commandId="org.greedy.dsl.ui.runProject" contextId="org.eclipse.ui.contexts.window"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.greedy.dsl.ui.offersRuns">
      <or>
        <reference definitionId="org.greedy.dsl.ui.isEditing"/>
        <with variable="activeWorkbenchWindow.activePerspective">
          <equals value="org.greedy.dsl.ui.perspective"/>
        </with>
      </or>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar?after=additions">
      <toolbar id="org.greedy.dsl.ui.runButtons" label="Greedy Runs">
        <command commandId="org.greedy.dsl.ui.runAll" tooltip="Run All">
          <visibleWhen><reference definitionId="org.greedy.dsl.ui.offersRuns"/></visibleWhen>
        </command>
        <command commandId="org.greedy.dsl.ui.runProject" tooltip="Run All in Project">
          <visibleWhen><reference definitionId="org.greedy.dsl.ui.offersRuns"/></visibleWhen>
        </command>
      </toolbar>
    </menuContribution>
    <menuContribution locationURI="menu:project?before=projStart">
      <command commandId="org.greedy.dsl.ui.runAll">
        <visibleWhen><reference definitionId="org.greedy.dsl.ui.offersRuns"/></visibleWhen>
      </command>
      <command commandId="org.greedy.dsl.ui.runProject">
        <visibleWhen><reference definitionId="org.greedy.dsl.ui.offersRuns"/></visibleWhen>
      </command>
      <separator name="org.greedy.dsl.ui.runs" visible="true"/>
    </menuContribution>
    <menuContribution locationURI="popup:#TextEditorContext?endof=group.open">
      <command commandId="org.greedy.dsl.ui.runAll">
        <visibleWhen><reference definitionId="org.greedy.dsl.ui.isEditing"/></visibleWhen>
      </command>
      <command commandId="org.greedy.dsl.ui.runProject">
        <visibleWhen><reference definitionId="org.greedy.dsl.ui.isEditing"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=group.build">
      <command commandId="org.greedy.dsl.ui.runAll">
        <visibleWhen>
          <iterate operator="or" ifEmpty="false">
            <adapt type="org.eclipse.core.resources.IResource">
              <or>
                <test property="org.eclipse.core.resources.extension" value="greedy"/>
                <and>
                  <instanceof value="org.eclipse.core.resources.IContainer"/>
                  <or>
                    <test property="org.eclipse.core.resources.projectNature" value="org.greedy.dsl.ui.nature"/>
                    <reference definitionId="org.greedy.dsl.ui.offersRuns"/>
                  </or>
                </and>
              </or>
            </adapt>
          </iterate>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.greedy.dsl.ui.preferences" name="Greedy" class="org.greedy.dsl.ui.preferences.LimitsPage">
      <keywordReference id="org.greedy.dsl.ui.limits"/>
    </page>
  </extension>
  <extension point="org.eclipse.ui.keywords">
    <keyword id="org.greedy.dsl.ui.limits" label="live limits time memory check proof kept answers forget"/>
  </extension>

  <!-- The console -->
  <extension point="org.eclipse.ui.views">
    <view id="org.greedy.dsl.ui.console" name="Greedy Console" category="org.greedy.dsl.ui.views" icon="icons/console.svg"
          class="org.greedy.dsl.ui.console.ConsoleView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.greedy.dsl.ui.perspective">
      <view id="org.greedy.dsl.ui.console" relationship="stack" relative="org.eclipse.ui.views.ProblemView"/>
      <viewShortcut id="org.greedy.dsl.ui.console"/>
    </perspectiveExtension>
  </extension>

  <!-- The Result view -->
  <extension point="org.eclipse.ui.views">
    <view id="org.greedy.dsl.ui.result" name="Result" category="org.greedy.dsl.ui.views" icon="icons/show.svg"
          class="org.greedy.dsl.ui.result.ResultView"/>
  </extension>

  <!-- The table's keys, and the viewer for the figures that it exports -->
  <extension point="org.eclipse.ui.contexts">
    <context id="org.greedy.dsl.ui.table" name="In the Greedy Table" parentId="org.eclipse.ui.contexts.window"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.greedy.dsl.ui.table.goTo" name="Go to Cell" categoryId="org.greedy.dsl.ui.commands"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+L" commandId="org.greedy.dsl.ui.table.goTo" contextId="org.greedy.dsl.ui.table"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+G" commandId="org.greedy.dsl.ui.table.goTo" contextId="org.greedy.dsl.ui.table"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.greedy.dsl.ui.picture" name="Picture Viewer" extensions="png,svg" icon="icons/picture.svg"
            class="org.greedy.dsl.ui.pictures.PictureEditor"/>
  </extension>

  <!-- Sweeps -->
  <extension point="org.eclipse.ui.views">
    <view id="org.greedy.dsl.ui.sweep" name="Sweep" category="org.greedy.dsl.ui.views" icon="icons/sweep.svg"
          class="org.greedy.dsl.ui.sweeps.SweepView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*">
      <view id="org.greedy.dsl.ui.sweep" relative="org.eclipse.ui.views.ProblemView" relationship="stack" visible="false"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.greedy.dsl.ui.startSweep" name="Sweep..." categoryId="org.greedy.dsl.ui.commands"
             description="Answer each case of a list or a forall by itself, and keep every result in a file"
             defaultHandler="org.greedy.dsl.ui.sweeps.StartSweep"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.greedy.dsl.ui.startSweep" icon="icons/sweep.svg"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:project?before=projStart">
      <command commandId="org.greedy.dsl.ui.startSweep">
        <visibleWhen><reference definitionId="org.greedy.dsl.ui.offersRuns"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:#TextEditorContext?endof=group.open">
      <command commandId="org.greedy.dsl.ui.startSweep">
        <visibleWhen><reference definitionId="org.greedy.dsl.ui.isEditing"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <!-- Java. Where Eclipse has JDT, its content type goes before this one, and with it its editor and its launcher. -->
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.greedy.java" name="Java Beside Greedy" base-type="org.eclipse.core.runtime.text"
                  file-extensions="java" priority="low"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editorContentTypeBinding contentTypeId="org.greedy.java" editorId="org.eclipse.ui.genericeditor.GenericEditor"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.icons">
    <icon contentType="org.greedy.java" icon="icons/java.svg"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.reconcilers">
    <reconciler contentType="org.greedy.java" class="org.greedy.dsl.ui.java.JavaSession"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.presentationReconcilers">
    <presentationReconciler contentType="org.greedy.java" class="org.greedy.dsl.ui.java.JavaColours"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.characterPairMatchers">
    <characterPairMatcher contentType="org.greedy.java" class="org.greedy.dsl.ui.java.JavaColours$Brackets"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.contentAssistProcessors">
    <contentAssistProcessor contentType="org.greedy.java" class="org.greedy.dsl.ui.java.JavaProposals"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.autoEditStrategies">
    <autoEditStrategy contentType="org.greedy.java" class="org.greedy.dsl.ui.java.JavaIndenter"/>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="org.greedy.dsl.ui.editingJava" name="Editing Java Beside Greedy"
             parentId="org.eclipse.ui.genericeditor.genericEditorContext"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.greedy.dsl.ui.runJava" name="Run Java" categoryId="org.greedy.dsl.ui.commands"
             defaultHandler="org.greedy.dsl.ui.java.RunJava"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.greedy.dsl.ui.runJava" icon="icons/run-java.svg"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+CR" commandId="org.greedy.dsl.ui.runJava" contextId="org.greedy.dsl.ui.editingJava"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.greedy.dsl.ui.isEditingJava">
      <with variable="activeContexts">
        <iterate operator="or" ifEmpty="false"><equals value="org.greedy.dsl.ui.editingJava"/></iterate>
      </with>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:#TextEditorContext?after=group.open">
      <command commandId="org.greedy.dsl.ui.runJava">
        <visibleWhen><reference definitionId="org.greedy.dsl.ui.isEditingJava"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=group.open">
      <command commandId="org.greedy.dsl.ui.runJava">
        <visibleWhen>
          <with variable="selection">
            <count value="1"/>
            <iterate>
              <adapt type="org.eclipse.core.resources.IFile">
                <test property="org.eclipse.core.resources.contentTypeId" value="org.greedy.java" args="useFilenameOnly"/>
              </adapt>
            </iterate>
          </with>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.console.consolePageParticipants">
    <consolePageParticipant id="org.greedy.dsl.ui.javaButtons" class="org.greedy.dsl.ui.java.JavaConsole$Buttons">
      <enablement><instanceof value="org.greedy.dsl.ui.java.JavaConsole"/></enablement>
    </consolePageParticipant>
  </extension>
  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.greedy.dsl.ui.newClass" name="Java Class" category="org.greedy.dsl.ui.wizards"
            icon="icons/java.svg" class="org.greedy.dsl.ui.java.NewClassWizard"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.greedy.dsl.ui.perspective">
      <newWizardShortcut id="org.greedy.dsl.ui.newClass"/>
      <view id="org.eclipse.ui.console.ConsoleView" relationship="stack" relative="org.eclipse.ui.views.ProblemView"
            visible="false"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.jdt.core.classpathContainerInitializer">
    <classpathContainerInitializer id="org.greedy.dsl.ui.runtime" class="org.greedy.dsl.ui.java.RuntimeContainer"/>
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
