package org.greedy.cli.commands;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.greedy.cli.io.Channel;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Refusal;
import org.greedy.cli.io.Status;
import org.greedy.dsl.certificates.Rejection;
import org.greedy.dsl.certificates.Verifier;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.internal.values.Texts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code greedy verify}. */
@Command(
        name = "verify",
        description = "Check the certificates of proofs against their specifications.",
        exitCodeList = {
            "0:every certificate is verified",
            "1:a certificate is refused",
            "2:invalid input or usage",
            "3:nothing is refused, but something is undecided"
        })
public final class VerifyCommand implements Action {
    private static final int LONGEST_STATEMENT = 200;

    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description = "A certificate, or a folder for all the .proof.json files below it.")
    private List<String> paths;

    @Option(names = "--source", paramLabel = "FILE", description = "The specification, if it has moved.")
    private String source;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "For each certificate: 60 unless given, 0 for none.")
    private String timeout = "60";

    private final Console console;
    private final Map<Status, Integer> counts = new EnumMap<>(Status.class);

    public VerifyCommand(Console console) {
        this.console = console;
    }

    @Override
    public Status run() {
        Verifier verifier = new Verifier(Options.budget(timeout, console), console::diagnose);
        Optional<Path> moved = Optional.ofNullable(source).map(Options::path);
        Walk.CERTIFICATES.forEach(
                paths, (path, refusal) -> count(console.refuse(refusal)), file -> count(verify(verifier, file, moved)));
        StringJoiner summary = new StringJoiner(", ", "\n", "\n");
        counts.forEach((status, count) -> summary.add(
                switch (status) {
                    case HOLDS -> count + " verified";
                    case UNDECIDED -> count + " undecided";
                    case FAILS -> count + " refused";
                    case INVALID -> Texts.count(count, "error");
                }));
        console.print(counts.keySet().stream().allMatch(Status.INVALID::equals) ? "" : summary.toString());
        return counts.keySet().stream().reduce(Status.HOLDS, Status::and);
    }

    private Status verify(Verifier verifier, Path file, Optional<Path> moved) throws IOException {
        try {
            // The statement is quoted from the specification, since anyone can write anything in a certificate.
            Span span = verifier.verify(file, moved).span();
            print(
                    file,
                    Channel.Colour.GREEN,
                    "verified: " + span.source().name() + ":" + span.line() + ": " + span.excerpt(LONGEST_STATEMENT));
            return Status.HOLDS;
        } catch (LimitReached limit) {
            print(file, Channel.Colour.YELLOW, "undecided: " + limit.getMessage());
            return Status.UNDECIDED;
        } catch (Rejection rejection) {
            if (!rejection.kind().isVerdict()) {
                return console.refuse(new Refusal(rejection.kind().toString(), file + ": " + rejection.getMessage()));
            }
            print(file, Channel.Colour.RED, "refused: " + rejection.getMessage());
            return Status.FAILS;
        }
    }

    private void print(Path file, Channel.Colour colour, String outcome) {
        console.print(
                Channel.plain(file.toString()) + "\n    " + console.out().paint(colour, Channel.plain(outcome)) + "\n");
    }

    private void count(Status status) {
        counts.merge(status, 1, Integer::sum);
    }
}
