package org.greedy.dsl.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.greedy.Fixtures;
import org.greedy.dsl.core.Statement;
import org.greedy.dsl.evaluation.Answer;
import org.greedy.dsl.evaluation.Evaluation;
import org.greedy.dsl.interpreter.Interpreter;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.source.DeepStack;
import org.greedy.dsl.source.Keyword;
import org.greedy.runtime.Budget;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Result;
import org.greedy.runtime.Window;
import org.greedy.runtime.Witness;

/** Runs a program in the interpreter, in the interpreter with every body fused, and as generated Java. */
public final class EveryWay {
    /** That of generated tests. It has no fuel, so a long quantifier may use the spare cores. */
    public static final Budget WITHOUT_FUEL = Budget.UNLIMITED.withTimeout(Duration.ofMinutes(1));

    private EveryWay() {}

    /** Asserts that all three give the same results and errors. The Java is compiled in the folder. */
    public static List<Answer> agreedAnswers(Program program, Path folder)
            throws IOException, ReflectiveOperationException {
        List<Answer> answers = Fixtures.answers(program);
        Evaluation fusing = new Evaluation(new Interpreter(program, 0), program, WITHOUT_FUEL);
        for (Answer answer : answers) {
            assertThat(inFull(fusing.answer(answer.question(), Window.DEFAULT)))
                    .as("fused: %s", placeOf(answer.question()))
                    .isEqualTo(inFull(answer));
        }
        assertGeneratedJavaGives(answers, program, folder);
        return answers;
    }

    /** The answers are the interpreter's. The Java is compiled in the folder. */
    public static void assertGeneratedJavaGives(List<Answer> answers, Program program, Path folder)
            throws IOException, ReflectiveOperationException {
        JavaGenerator generator = new JavaGenerator(program);
        JavaGenerator.JavaFile declarations = generator.declarations();
        JavaGenerator.JavaFile questions = generator.tests(program.questions());
        assertThat(declarations.text() + questions.text()).doesNotContain(".internal.");
        try (URLClassLoader loader = Compiled.load(folder, declarations, questions)) {
            Class<?> asked = Compiled.classOf(questions, loader);
            // On the interpreter's stack, since what fits into a small one depends on what Java has compiled; and on
            // one
            // thread, which like the interpreter remembers its results from one question to the next.
            List<List<Object>> generated = DeepStack.call(() -> {
                List<List<Object>> results = new ArrayList<>();
                for (Answer answer : answers) {
                    results.add(generated(asked, answer.question()));
                }
                return results;
            });
            for (int i = 0; i < answers.size(); i++) {
                Answer answer = throughTheWindow(answers.get(i), program);
                assertThat(generated.get(i))
                        .as("generated: %s", placeOf(answer.question()))
                        .isEqualTo(answer.result()
                                .map(EveryWay::withoutMessage)
                                .orElseGet(() -> List.of(
                                        answer.error().orElseThrow().code().toString())));
            }
        }
    }

    /** Generated Java only checks the claim of a prove. */
    private static Answer throughTheWindow(Answer answer, Program program) {
        Question question = answer.question();
        if (!question.isProof()) {
            return answer;
        }
        Statement.Query prove = question.query();
        Statement.Query check =
                new Statement.Query(Keyword.CHECK, prove.label(), prove.term(), prove.window(), prove.extent());
        return new Evaluation(program, WITHOUT_FUEL)
                .answer(new Question(check, question.body(), question.window()), Window.DEFAULT);
    }

    private static String placeOf(Question question) {
        return "line " + question.span().line() + ", " + question.title();
    }

    private static List<?> inFull(Answer answer) {
        return List.of(answer.result(), answer.diagnostics());
    }

    /** Messages differ, since only the interpreter has the source to quote. */
    private static List<Object> withoutMessage(Result result) {
        return List.of(
                result.verdict(),
                result.below(),
                result.value(),
                result.witness().map(Witness::variables));
    }

    private static List<Object> generated(Class<?> questions, Question question) throws ReflectiveOperationException {
        Method method = questions.getDeclaredMethod("line" + question.span().line());
        method.setAccessible(true);
        try {
            return withoutMessage((Result) method.invoke(null));
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() instanceof EvaluationError error) {
                return List.of(error.code());
            }
            throw thrown;
        }
    }
}
