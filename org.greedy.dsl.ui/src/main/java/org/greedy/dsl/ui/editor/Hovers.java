package org.greedy.dsl.ui.editor;

import java.util.Optional;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.swt.widgets.Display;
import org.greedy.dsl.ide.assist.Hover;
import org.greedy.dsl.source.Span;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.OpenFile;

/** Hovers. Eclipse asks on a thread of their own for the mouse, but on the UI thread for F2. */
public final class Hovers implements ITextHover, ITextHoverExtension, ITextHoverExtension2 {
    @Override
    public IRegion getHoverRegion(ITextViewer viewer, int offset) {
        Optional<Span> word = GreedyPlugin.files()
                .of(viewer.getDocument())
                .flatMap(OpenFile::findings)
                .flatMap(findings -> Hover.brief(findings, offset))
                .map(Hover::span);
        return word.map(Editors::regionOf).orElse(new Region(offset, 0));
    }

    @Override
    public Object getHoverInfo2(ITextViewer viewer, IRegion region) {
        int offset = region.getOffset();
        Optional<OpenFile> file = GreedyPlugin.files().of(viewer.getDocument());
        if (Display.getCurrent() == null) {
            return file.flatMap(open -> Hover.at(open.model().current(), offset))
                    .orElse(null);
        }
        return file.flatMap(OpenFile::findings)
                .flatMap(findings -> Hover.brief(findings, offset)
                        .map(brief -> new NoteControl.Growing(
                                brief, () -> Hover.at(findings, offset).orElse(brief))))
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
