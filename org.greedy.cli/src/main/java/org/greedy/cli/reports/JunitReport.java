package org.greedy.cli.reports;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Status;
import org.greedy.dsl.evaluation.Answer;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.internal.formats.Markup;

/** JUnit's XML, with a suite for each file. What is undecided is skipped: it does not pass. */
public final class JunitReport implements Report {
    /** The element is failure, error or skipped, or system-out for a case that passed. */
    private record Case(String name, Duration time, String element, String text) {}

    private static final String PASSED = "system-out";

    private final Console console;
    private final Map<String, List<Case>> suites = new LinkedHashMap<>();

    public JunitReport(Console console) {
        this.console = console;
    }

    @Override
    public void add(Answer answer) {
        Span span = answer.question().span();
        String element =
                switch (Status.of(answer)) {
                    case HOLDS -> PASSED;
                    case UNDECIDED -> "skipped";
                    case FAILS -> "failure";
                    case INVALID -> "error";
                };
        String text = answer.result()
                .map(any -> Proofs.verdictOf(answer))
                .orElseGet(() -> answer.error().orElseThrow().toString());
        add(span, new Case("line " + span.line() + ": " + answer.question().title(), answer.time(), element, text));
    }

    @Override
    public void add(Diagnostic diagnostic, boolean standsAlone) {
        if (standsAlone && diagnostic.isError()) {
            Span span = diagnostic.span();
            add(
                    span,
                    new Case(
                            "line " + span.line() + ": " + diagnostic.code(),
                            Duration.ZERO,
                            "error",
                            diagnostic.toString()));
        }
    }

    private void add(Span span, Case outcome) {
        suites.computeIfAbsent(span.source().name(), any -> new ArrayList<>()).add(outcome);
    }

    @Override
    public void finish() {
        console.print(this::write);
    }

    /** Straight to the stream, since the memory may have no room for a copy of all results. */
    private void write(OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            start(xml, 0, "testsuites");
            writeCounts(xml, suites.values().stream().flatMap(List::stream).toList());
            for (var suite : suites.entrySet()) {
                start(xml, 1, "testsuite");
                xml.writeAttribute("name", Markup.oneLine(suite.getKey()));
                writeCounts(xml, suite.getValue());
                for (Case outcome : suite.getValue()) {
                    writeCase(xml, suite.getKey(), outcome);
                }
                end(xml, 1);
            }
            end(xml, 0);
            xml.close();
        } catch (XMLStreamException problem) {
            // The writer wraps what the stream throws, such as that a pipe is closed.
            throw problem.getCause() instanceof IOException cause ? cause : new IOException(problem);
        }
        text.append('\n').flush();
    }

    private static void writeCounts(XMLStreamWriter xml, List<Case> cases) throws XMLStreamException {
        xml.writeAttribute("tests", Integer.toString(cases.size()));
        for (String element : List.of("failure", "error", "skipped")) {
            long count = cases.stream()
                    .filter(outcome -> outcome.element.equals(element))
                    .count();
            xml.writeAttribute(element.equals("skipped") ? element : element + "s", Long.toString(count));
        }
        xml.writeAttribute("time", seconds(cases.stream().map(Case::time).reduce(Duration.ZERO, Duration::plus)));
    }

    private static void writeCase(XMLStreamWriter xml, String file, Case outcome) throws XMLStreamException {
        start(xml, 2, "testcase");
        xml.writeAttribute("name", Markup.oneLine(outcome.name));
        xml.writeAttribute("classname", Markup.oneLine(file));
        xml.writeAttribute("time", seconds(outcome.time));
        start(xml, 3, outcome.element);
        if (!outcome.element.equals(PASSED)) {
            xml.writeAttribute("message", Markup.oneLine(outcome.text));
        }
        xml.writeCharacters(Markup.oneLine(outcome.text));
        xml.writeEndElement();
        end(xml, 2);
    }

    private static void start(XMLStreamWriter xml, int depth, String element) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
    }

    private static void end(XMLStreamWriter xml, int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).toPlainString();
    }
}
