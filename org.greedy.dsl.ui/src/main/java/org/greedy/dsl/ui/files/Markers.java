package org.greedy.dsl.ui.files;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.ui.views.markers.MarkerViewUtil;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Span;
import org.greedy.dsl.ui.GreedyPlugin;

/** Diagnostics as problem markers. */
public final class Markers {
    public static final String PROBLEM = GreedyPlugin.ID + ".problem";
    private static final String CODE = "code";
    private static final String OUTSIDE = GreedyPlugin.ID + ".outside";

    private static final int MOST = 200;
    /** A marker cannot hold a text of any length. */
    private static final int LONGEST_MESSAGE = 4_000;

    private Markers() {}

    public static void replace(IFile file, List<Diagnostic> diagnostics) throws CoreException {
        replace(file, Map.of(), diagnostics);
    }

    /** A file outside the workspace is no resource, so the root holds its markers, and each names the file. */
    static void replaceOutside(Path file, List<Diagnostic> diagnostics) throws CoreException {
        replace(
                ResourcesPlugin.getWorkspace().getRoot(),
                Map.of(MarkerViewUtil.NAME_ATTRIBUTE, file.getFileName().toString(), OUTSIDE, file.toString()),
                diagnostics);
    }

    /** Present if a marker is about a file outside the workspace. */
    public static Optional<Path> outsideFileOf(IMarker marker) {
        return Optional.ofNullable(marker.getAttribute(OUTSIDE, null)).map(Path::of);
    }

    /** Leaves alone the markers that are right already, so that the Problems view does not flicker. */
    private static void replace(IResource holder, Map<String, Object> common, List<Diagnostic> diagnostics)
            throws CoreException {
        Set<Map<String, Object>> wanted = new LinkedHashSet<>();
        diagnostics.stream().limit(MOST).forEach(diagnostic -> {
            Map<String, Object> attributes = new HashMap<>(attributesOf(diagnostic));
            attributes.putAll(common);
            wanted.add(attributes);
        });
        ICoreRunnable update = monitor -> {
            if (holder.exists()) {
                for (IMarker marker : holder.findMarkers(PROBLEM, false, IResource.DEPTH_ZERO)) {
                    if (Objects.equals(marker.getAttribute(OUTSIDE), common.get(OUTSIDE))
                            && !wanted.remove(marker.getAttributes())) {
                        marker.delete();
                    }
                }
                for (Map<String, Object> attributes : wanted) {
                    holder.createMarker(PROBLEM, attributes);
                }
            }
        };
        holder.getWorkspace().run(update, null, IWorkspace.AVOID_UPDATE, null);
    }

    private static Map<String, Object> attributesOf(Diagnostic diagnostic) {
        Span span = diagnostic.span();
        String message = diagnostic.message();
        return Map.of(
                IMarker.MESSAGE,
                message.length() > LONGEST_MESSAGE ? message.substring(0, LONGEST_MESSAGE) + "…" : message,
                IMarker.SEVERITY,
                diagnostic.isError() ? IMarker.SEVERITY_ERROR : IMarker.SEVERITY_WARNING,
                IMarker.LINE_NUMBER,
                span.line(),
                IMarker.CHAR_START,
                span.offset(),
                IMarker.CHAR_END,
                span.end(),
                CODE,
                diagnostic.code().toString());
    }
}
