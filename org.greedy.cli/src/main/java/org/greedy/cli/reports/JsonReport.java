package org.greedy.cli.reports;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.greedy.cli.io.Console;
import org.greedy.dsl.evaluation.Answer;
import org.greedy.dsl.evaluation.Json;
import org.greedy.dsl.interpreter.Explanation;
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Keyword;
import org.greedy.runtime.Result;

/** One object with the results and the diagnostics, each on a line of its own. */
public final class JsonReport implements Report {
    private final Console console;
    private final List<String> results = new ArrayList<>();
    private final List<String> diagnostics = new ArrayList<>();

    public JsonReport(Console console) {
        this.console = console;
    }

    @Override
    public void add(Answer answer) {
        answer.result().ifPresent(any -> results.add(text(answer)));
    }

    @Override
    public void add(Answer answer, List<Explanation> explanations) {
        answer.result()
                .ifPresent(any -> results.add(Json.text(json -> {
                    write(answer, json.beginObject());
                    Explanations.write(explanations, json.name("explanations"));
                    json.endObject();
                })));
    }

    /** The object of an answer that has a result. */
    public static String text(Answer answer) {
        return Json.text(json -> {
            write(answer, json.beginObject());
            json.endObject();
        });
    }

    private static void write(Answer answer, JsonWriter json) throws IOException {
        Question question = answer.question();
        Result result = answer.result().orElseThrow();
        json.name("file").value(question.span().source().name());
        json.name("line").value(question.span().line());
        json.name("kind").value(question.keyword().toString());
        if (question.isCheck()) {
            json.name("label").value(question.label().orElse(null));
        }
        Json.addResult(result, question.isCheck(), json);
        if (answer.proof().isPresent()) {
            Proofs.write(answer.proof().get(), json.name("proof"));
        } else if (question.keyword() == Keyword.PROVE) {
            json.name("proof").nullValue();
        }
    }

    @Override
    public void add(Diagnostic diagnostic, boolean standsAlone) {
        diagnostics.add(Json.of(diagnostic));
    }

    @Override
    public void finish() {
        console.print("{\"results\": ");
        print(results);
        console.print(",\n \"diagnostics\": ");
        print(diagnostics);
        console.print("}\n");
    }

    /** An item at a time, since the memory may have no room for a copy of them all. */
    private void print(List<String> items) {
        console.print("[");
        for (int i = 0; i < items.size(); i++) {
            console.print(i == 0 ? "\n   " : ",\n   ");
            console.print(items.get(i));
        }
        console.print("]");
    }
}
