package org.greedy.dsl.ui.editor;

import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.hyperlink.AbstractHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.greedy.dsl.ide.assist.Definitions;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.OpenFile;

/** Go to declaration, by Ctrl and a click or by F3. */
public final class Links extends AbstractHyperlinkDetector {
    private record Hyperlink(Definitions.Link link) implements IHyperlink {
        @Override
        public IRegion getHyperlinkRegion() {
            return Editors.regionOf(link.from());
        }

        @Override
        public String getTypeLabel() {
            return null;
        }

        @Override
        public String getHyperlinkText() {
            return "Open Declaration";
        }

        @Override
        public void open() {
            Editors.open(link.to());
        }
    }

    @Override
    public IHyperlink[] detectHyperlinks(ITextViewer viewer, IRegion region, boolean canShowSeveral) {
        return GreedyPlugin.files()
                .of(viewer.getDocument())
                .flatMap(OpenFile::findings)
                .flatMap(findings -> Definitions.at(findings.analysis(), region.getOffset()))
                .map(link -> new IHyperlink[] {new Hyperlink(link)})
                .orElse(null);
    }
}
