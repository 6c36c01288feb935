package org.greedy.dsl.ui.java;

import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.resources.ICommand;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.WorkspaceJob;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.core.IClasspathAttribute;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaConventions;
import org.eclipse.jdt.core.JavaCore;
import org.greedy.dsl.ui.GreedyPlugin;

/** Puts src-gen and the runtime on a project's build path. It does so once, so that the user may take them off again. */
final class BuildPath extends WorkspaceJob {
    private static final QualifiedName IS_SET_UP = new QualifiedName(GreedyPlugin.ID, "buildPath");
    private static final IPath JRE = IPath.fromPortableString("org.eclipse.jdt.launching.JRE_CONTAINER");
    private static final IPath[] NONE = {};

    private final IProject project;
    private final IJavaProject java;
    private final IPath generated;

    private BuildPath(IProject project) {
        super("Setting up the Java build path of " + project.getName());
        this.project = project;
        java = JavaCore.create(project);
        generated = JavaFiles.generatedIn(project).getFullPath();
        setRule(project.getWorkspace().getRoot());
    }

    static void setUp(IProject project) throws CoreException {
        if (project.getPersistentProperty(IS_SET_UP) == null) {
            new BuildPath(project).schedule();
        }
    }

    @Override
    public boolean belongsTo(Object family) {
        return family == GreedyPlugin.get();
    }

    @Override
    public IStatus runInWorkspace(IProgressMonitor monitor) throws CoreException {
        if (!project.isAccessible() || project.getPersistentProperty(IS_SET_UP) != null) {
            return Status.OK_STATUS;
        }
        project.setPersistentProperty(IS_SET_UP, "true");
        if (!project.hasNature(JavaCore.NATURE_ID)) {
            makeJavaProject(monitor);
        }
        IClasspathEntry[] entries = withOurs(List.of(java.getRawClasspath()));
        IStatus verdict = JavaConventions.validateClasspath(java, entries, java.getOutputLocation());
        if (verdict.matches(IStatus.ERROR)) {
            return Status.error("Greedy cannot put src-gen on the build path of " + project.getName() + ". "
                    + verdict.getMessage());
        }
        java.setRawClasspath(entries, monitor);
        return Status.OK_STATUS;
    }

    private void makeJavaProject(IProgressMonitor monitor) throws CoreException {
        boolean hasBuildPath = project.getFile(IJavaProject.CLASSPATH_FILE_NAME).exists();
        IProjectDescription description = project.getDescription();
        description.setNatureIds(Stream.concat(Stream.of(description.getNatureIds()), Stream.of(JavaCore.NATURE_ID))
                .toArray(String[]::new));
        project.setDescription(description, monitor);
        // JDT puts its builder first, where it would compile the classes of the save before.
        description = project.getDescription();
        description.setBuildSpec(Stream.of(description.getBuildSpec())
                .sorted(Comparator.comparing(builder -> builder.getBuilderName().equals(JavaCore.BUILDER_ID)))
                .toArray(ICommand[]::new));
        project.setDescription(description, monitor);
        if (!hasBuildPath) {
            // Without the pattern, JDT would copy every other file of the folder to its output.
            IPath[] onlyJava = {IPath.fromPortableString("**/*.java")};
            IClasspathEntry[] entries = {
                JavaCore.newSourceEntry(project.getFullPath(), onlyJava, NONE, null), JavaCore.newContainerEntry(JRE)
            };
            java.setRawClasspath(entries, project.getFullPath().append(unusedOutput()), monitor);
        }
        if (JavaCore.compareJavaVersions(java.getOption(JavaCore.COMPILER_SOURCE, true), JavaCore.VERSION_17) < 0) {
            Map<String, String> options = java.getOptions(false);
            JavaCore.setComplianceOptions(JavaCore.VERSION_17, options);
            java.setOptions(options);
        }
    }

    /** JDT empties its output folder, so that must not be one of the user's. */
    private String unusedOutput() {
        return Stream.iterate(1, n -> n + 1)
                .map(n -> n == 1 ? "bin" : "bin" + n)
                .filter(name -> !Files.exists(project.getLocation().toPath().resolve(name)))
                .findFirst()
                .orElseThrow();
    }

    private IClasspathEntry[] withOurs(List<IClasspathEntry> entries) {
        IClasspathAttribute[] lenient = {
            JavaCore.newClasspathAttribute(IClasspathAttribute.OPTIONAL, "true"),
            JavaCore.newClasspathAttribute(IClasspathAttribute.IGNORE_OPTIONAL_PROBLEMS, "true")
        };
        Stream<IClasspathEntry> missing = Stream.of(
                        JavaCore.newSourceEntry(generated, NONE, NONE, null, lenient),
                        JavaCore.newContainerEntry(RuntimeContainer.PATH))
                .filter(ours ->
                        entries.stream().noneMatch(entry -> entry.getPath().equals(ours.getPath())));
        return Stream.concat(entries.stream().map(this::withoutGenerated), missing)
                .toArray(IClasspathEntry[]::new);
    }

    /** One source folder may lie in another only if that excludes it. */
    private IClasspathEntry withoutGenerated(IClasspathEntry entry) {
        if (entry.getEntryKind() != IClasspathEntry.CPE_SOURCE
                || !entry.getPath().equals(project.getFullPath())) {
            return entry;
        }
        IPath pattern = IPath.fromPortableString(generated.lastSegment() + "/");
        return JavaCore.newSourceEntry(
                entry.getPath(),
                entry.getInclusionPatterns(),
                Stream.concat(Stream.of(entry.getExclusionPatterns()), Stream.of(pattern))
                        .distinct()
                        .toArray(IPath[]::new),
                entry.getOutputLocation(),
                entry.getExtraAttributes());
    }
}
