package org.greedy.dsl.ui.editor;

import java.util.Optional;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.greedy.dsl.ide.analysis.Occurrence;
import org.greedy.dsl.ide.assist.Hover;
import org.greedy.dsl.source.Span;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.OpenFile;

/** Hovers. Eclipse asks for them on a thread of their own. */
public final class Hovers implements ITextHover, ITextHoverExtension, ITextHoverExtension2 {
    @Override
    public IRegion getHoverRegion(ITextViewer viewer, int offset) {
        Optional<Span> name = GreedyPlugin.files()
                .of(viewer.getDocument())
                .flatMap(OpenFile::findings)
                .flatMap(findings -> findings.analysis().index().at(offset))
                .map(Occurrence::span);
        return name.map(Editors::regionOf).orElse(new Region(offset, 0));
    }

    @Override
    public Hover getHoverInfo2(ITextViewer viewer, IRegion region) {
        return GreedyPlugin.files()
                .of(viewer.getDocument())
                .flatMap(file -> Hover.at(file.model().current(), region.getOffset()))
                .orElse(null);
    }

    @Override
    @Deprecated
    public String getHoverInfo(ITextViewer viewer, IRegion region) {
        return null;
    }

    @Override
    public IInformationControlCreator getHoverControlCreator() {
        return NoteControl.FOR_HOVERS;
    }
}
