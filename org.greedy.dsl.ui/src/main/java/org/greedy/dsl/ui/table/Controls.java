package org.greedy.dsl.ui.table;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.greedy.dsl.ide.explorer.Address;
import org.greedy.dsl.ide.explorer.Scene;
import org.greedy.dsl.ide.explorer.Shape;
import org.greedy.dsl.ide.explorer.Subject;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.runtime.Int;
import org.greedy.runtime.internal.tables.Conjugate;

/** The fields above the grid: the subject's parameters, how to read it, and what to highlight. */
final class Controls {
    private static final List<String> CONJUGATES =
            List.of("product", "opposite", "left division", "right division", "opposite of left", "opposite of right");

    private final Composite bar;
    private final Composite subjectRow;
    private final Runnable changed;
    private final List<Text> arguments = new ArrayList<>();
    private final Combo conjugate;
    private final Combo gameMode;
    private final Text otherHeaps;
    private final Text value;
    private final Spinner transversal;
    private final Spinner subquasigroup;
    private final Button mate;
    private final Text cell;
    private final Button play;
    private final Remark complaint;
    private List<Object> form = List.of();
    private boolean isSetting;

    Controls(Composite parent, Runnable changed) {
        this.changed = changed;
        bar = new Composite(parent, SWT.NONE);
        RowLayoutFactory.fillDefaults()
                .wrap(true)
                .center(true)
                .spacing(10)
                .extendedMargins(8, 8, 6, 4)
                .applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(bar);
        subjectRow = group("");
        conjugate = combo(
                "Conjugate",
                Stream.of(Conjugate.values())
                        .map(each -> each.formula() + "   " + CONJUGATES.get(each.ordinal()))
                        .toList());
        conjugate.setToolTipText("What row x, column y shows");
        gameMode = combo("Game", List.of("nim values", "P-positions and moves"));
        otherHeaps = field(group("Other heaps"), "Other heaps", 50);
        otherHeaps.setMessage("0");
        otherHeaps.setToolTipText("The sizes of the heaps after the first two, with commas between them");
        value = field(group("Highlight"), "Value", 40);
        value.setMessage("value");
        value.setToolTipText("Highlights every cell that holds this value");
        transversal = spinner("Transversal", "Highlights the transversals one after another; 0 for none");
        subquasigroup = spinner("Subquasigroup", "Highlights the subquasigroups, the smaller ones first; 0 for none");
        mate = new Button(group(""), SWT.CHECK);
        mate.setText("Mate");
        // Eclipse's style sheet would paint the box in the view's colour, on which GTK's white tick is lost.
        mate.setData("org.eclipse.e4.ui.css.disabled", true);
        mate.setData(TableView.NAME, "Mate");
        mate.setToolTipText("Lays an orthogonal mate over the square");
        mate.addListener(SWT.Selection, event -> edited());
        cell = new Text(group("Go to"), SWT.BORDER);
        cell.setData(TableView.NAME, "Go to");
        cell.setLayoutData(new RowData(64, SWT.DEFAULT));
        cell.setToolTipText("Enter selects the cell with these coordinates");
        play = new Button(group(""), SWT.TOGGLE);
        play.setData(TableView.NAME, "Play");
        play.setText("Play");
        play.addListener(SWT.Selection, event -> setPlaying(isPlaying()));
        play.setToolTipText("Plays against Greedy, from the selected cell");
        complaint = new Remark(parent, "Complaint");
        cell.addModifyListener(event -> complain(""));
        show(Scene.EMPTY);
    }

    private Spinner spinner(String name, String tip) {
        Spinner spinner = new Spinner(group(name), SWT.BORDER);
        spinner.setData(TableView.NAME, name);
        spinner.setMaximum(9999);
        spinner.setToolTipText(tip);
        spinner.addModifyListener(event -> edited());
        return spinner;
    }

    private Composite group(String label) {
        Composite group = new Composite(bar, SWT.NONE);
        RowLayoutFactory.fillDefaults().wrap(false).center(true).spacing(5).applyTo(group);
        group.setLayoutData(new RowData());
        if (!label.isEmpty()) {
            new Label(group, SWT.NONE).setText(label);
        }
        return group;
    }

    private Combo combo(String name, List<String> items) {
        Combo combo = new Combo(group(""), SWT.READ_ONLY);
        combo.setData(TableView.NAME, name);
        combo.setItems(items.toArray(String[]::new));
        combo.select(0);
        combo.addListener(SWT.Selection, event -> edited());
        return combo;
    }

    private Text field(Composite group, String name, int width) {
        Text field = new Text(group, SWT.BORDER);
        field.setData(TableView.NAME, name);
        field.setLayoutData(new RowData(width, SWT.DEFAULT));
        field.addModifyListener(event -> edited());
        field.addListener(SWT.KeyDown, event -> step(field, event));
        return field;
    }

    /** The arrow keys count a number up and down. */
    private static void step(Text field, Event event) {
        int by = event.keyCode == SWT.ARROW_UP ? 1 : event.keyCode == SWT.ARROW_DOWN ? -1 : 0;
        if (by != 0 && field.getText().matches("\\d{0,15}")) {
            event.doit = false;
            field.setText(
                    field.getText().isEmpty() ? "0" : Long.toString(Math.max(0, Long.parseLong(field.getText()) + by)));
        }
    }

    private void edited() {
        if (!isSetting) {
            changed.run();
        }
    }

    void show(Subject subject) {
        isSetting = true;
        if (!form.equals(List.of(subject.name(), subject.parameters()))) {
            form = List.of(subject.name(), subject.parameters());
            Stream.of(subjectRow.getChildren()).forEach(Control::dispose);
            arguments.clear();
            Label title = new Label(subjectRow, SWT.NONE);
            title.setFont(JFaceResources.getHeaderFont());
            title.setText(subject.name());
            for (String parameter : subject.parameters()) {
                new Label(subjectRow, SWT.NONE).setText("  " + parameter + " =");
                arguments.add(field(subjectRow, parameter, 0));
            }
            conjugate.select(0);
            transversal.setSelection(0);
            subquasigroup.setSelection(0);
            mate.setSelection(false);
            otherHeaps.setText("");
            cell.setText("");
        }
        for (int i = 0; i < arguments.size(); i++) {
            String argument = subject.arguments().get(i);
            arguments.get(i).setText(argument);
            ((RowData) arguments.get(i).getLayoutData()).width = Math.max(32, Math.min(140, 8 * argument.length()));
        }
        isSetting = false;
        bar.getParent().layout(true, true);
    }

    /** Offers only what applies. */
    void show(Scene scene) {
        Shape shape = scene.shape();
        boolean isAlgebra = shape.rows() > 0 && !shape.isGame();
        boolean mayBeLatin = shape.isFinite()
                && (scene.properties().isEmpty() || scene.properties().get(0).state() == Outcome.State.HOLDS);
        boolean isLaidOut = offer(conjugate, isAlgebra)
                & offer(gameMode, shape.isGame())
                & offer(otherHeaps, shape.heaps() > 2)
                & offer(value, shape.rows() > 0 && !shape.isScatter())
                & offer(transversal, mayBeLatin)
                & offer(subquasigroup, mayBeLatin)
                & offer(mate, mayBeLatin)
                & offer(cell, shape.rows() > 0)
                & offer(play, shape.isGame() || isPlaying());
        cell.setMessage(shape.heaps() == 1 ? "heap" : "x, y");
        scene.overlay()
                .subquasigroup()
                .filter(found -> found.count() < subquasigroup.getSelection() && scene.state() != Scene.State.WORKING)
                .ifPresent(last -> subquasigroup.setSelection(last.count()));
        scene.overlay()
                .transversal()
                .filter(found -> found.cells().isEmpty() && found.index() + 1 == transversal.getSelection())
                .ifPresent(none -> transversal.setSelection(none.index()));
        if (!isLaidOut) {
            bar.getParent().layout(true, true);
        }
    }

    /** Returns whether it was so already. */
    private static boolean offer(Control control, boolean isOffered) {
        RowData data = (RowData) control.getParent().getLayoutData();
        boolean wasOffered = !data.exclude;
        data.exclude = !isOffered;
        control.getParent().setVisible(isOffered);
        return wasOffered == isOffered;
    }

    void onGoTo(Consumer<String> listener) {
        cell.addListener(SWT.DefaultSelection, event -> listener.accept(cell.getText()));
    }

    void focusGoTo() {
        cell.setFocus();
        cell.selectAll();
    }

    void complain(String words) {
        complaint.say(Remark.Line.of(words, Outcome.State.ERROR));
    }

    void onPlay(Runnable listener) {
        play.addListener(SWT.Selection, event -> listener.run());
    }

    boolean isPlaying() {
        return play.getSelection();
    }

    /** The dark theme draws a button alike whether it is down or up, so its words change too. */
    void setPlaying(boolean isOn) {
        play.setSelection(isOn);
        play.setText(isOn ? "End Game" : "Play");
        bar.getParent().layout(true, true);
    }

    /** Shows the layer of the grid in which an address lies. */
    void turnTo(Address address) {
        if (!address.otherHeaps().isEmpty() && !address.otherHeaps().equals(otherHeaps())) {
            otherHeaps.setText(address.otherHeaps().stream().map(Int::toString).collect(Collectors.joining(", ")));
        }
    }

    List<String> arguments() {
        return arguments.stream().map(Text::getText).toList();
    }

    Conjugate conjugate() {
        return Conjugate.values()[conjugate.getSelectionIndex()];
    }

    boolean isScatter() {
        return gameMode.getSelectionIndex() == 1;
    }

    List<Int> otherHeaps() {
        return Pattern.compile("\\d+")
                .matcher(otherHeaps.getText())
                .results()
                .map(digits -> Int.parse(digits.group()))
                .toList();
    }

    OptionalInt value() {
        return value.getText().strip().matches("\\d{1,9}")
                ? OptionalInt.of(Integer.parseInt(value.getText().strip()))
                : OptionalInt.empty();
    }

    OptionalInt transversal() {
        return indexIn(transversal);
    }

    OptionalInt subquasigroup() {
        return indexIn(subquasigroup);
    }

    boolean wantsMate() {
        return mate.getSelection();
    }

    private static OptionalInt indexIn(Spinner spinner) {
        return spinner.getSelection() == 0 ? OptionalInt.empty() : OptionalInt.of(spinner.getSelection() - 1);
    }
}
