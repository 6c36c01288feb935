package org.greedy.dsl.ui.editor;

import java.util.function.Supplier;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.AbstractInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IInformationControlExtension2;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.greedy.dsl.ide.assist.Hover;
import org.greedy.dsl.ui.GreedyPlugin;

/** The pop-up of a hover or a proposal. Unlike the stock one, it takes no text for markup. */
class NoteControl extends AbstractInformationControl implements IInformationControlExtension2 {
    /** A hover may grow to hold a table. */
    static final IInformationControlCreator FOR_HOVERS = parent -> new NoteControl(parent, false) {
        @Override
        public Point computeSizeConstraints(int widthInChars, int heightInChars) {
            return new Point(WIDEST + 40, WIDEST);
        }
    };

    static final IInformationControlCreator FOR_PROPOSALS = parent -> new NoteControl(parent, false);

    /** A note to show at once, and one to compute in the background and put in its place. */
    record Growing(Hover brief, Supplier<Hover> whole) {}

    private static final int WIDEST = 620;

    private StyledText text;

    NoteControl(Shell parent, boolean isResizable) {
        super(parent, isResizable);
        create();
    }

    @Override
    protected void createContent(Composite parent) {
        text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | (isResizable() ? SWT.V_SCROLL : SWT.NONE));
        text.setMargins(8, 6, 8, 6);
        text.setForeground(parent.getForeground());
        text.setBackground(parent.getBackground());
        text.setCaret(null);
    }

    @Override
    public void setInformation(String information) {
        text.setText(information);
    }

    @Override
    public void setInput(Object input) {
        text.setText("");
        text.setData(input);
        if (input instanceof Growing growing) {
            setInput(growing.brief());
            Job.createSystem("Computing a corner", (ICoreRunnable) monitor -> {
                        Hover whole = growing.whole().get();
                        GreedyPlugin.later(() -> replace(growing.brief(), whole));
                    })
                    .schedule();
        } else if (input instanceof Hover hover) {
            append(hover.heading(), JFaceResources.getFontRegistry().getBold(JFaceResources.TEXT_FONT));
            append(hover.prose(), null);
            append(hover.table(), JFaceResources.getTextFont());
        }
    }

    private void replace(Hover brief, Hover whole) {
        if (!text.isDisposed() && text.getData() == brief) {
            setInput(whole);
            text.getShell().setSize(computeSizeHint());
        }
    }

    private void append(String part, Font font) {
        if (!part.isEmpty()) {
            text.append(text.getCharCount() == 0 ? "" : "\n\n");
            StyleRange range = new StyleRange(text.getCharCount(), part.length(), null, null);
            range.font = font;
            text.append(part);
            text.setStyleRange(range);
        }
    }

    @Override
    public boolean hasContents() {
        return text.getCharCount() > 0;
    }

    @Override
    public Point computeSizeHint() {
        text.setWordWrap(false);
        int width = Math.min(WIDEST, text.computeSize(SWT.DEFAULT, SWT.DEFAULT).x + 4);
        text.setWordWrap(true);
        return getShell().computeSize(width, SWT.DEFAULT, true);
    }

    @Override
    public IInformationControlCreator getInformationPresenterControlCreator() {
        return parent -> new NoteControl(parent, true);
    }
}
