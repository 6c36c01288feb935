package org.greedy.cli.commands;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import org.greedy.cli.io.Channel;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Interruption;
import org.greedy.cli.io.Refusal;
import org.greedy.cli.io.Status;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.source.Link;
import org.greedy.dsl.sweeps.CaseState;
import org.greedy.dsl.sweeps.Parcel;
import org.greedy.dsl.sweeps.Row;
import org.greedy.dsl.sweeps.Sweep;
import org.greedy.dsl.sweeps.SweepProblem;
import org.greedy.dsl.sweeps.SweepRun;
import org.greedy.dsl.sweeps.Tally;
import org.greedy.dsl.sweeps.Workers;
import org.greedy.runtime.Int;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.Window;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code greedy sweep}. */
@Command(
        name = "sweep",
        description = "Answer each case of a list comprehension or a forall by itself, and keep every result.",
        customSynopsis = "greedy sweep [FILE] EXPR -o RESULTS [OPTIONS]")
public final class SweepCommand implements Action {
    private static final int MOST_THREADS = 1024;

    @Mixin
    private final Words words = new Words();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "RESULTS",
            description = "JSON Lines, or CSV by its extension. If the file is there, the sweep goes on from it.")
    private String output;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "For each case: 60 unless given, 0 for none.")
    private String timeout = "60";

    @Option(
            names = "--below",
            paramLabel = "N",
            description = "The window: 32 unless given. 20,40 bounds each coordinate.")
    private String below;

    @Option(
            names = "--workers",
            paramLabel = "K",
            description = "How many cases run at once: one for each core unless given.")
    private String workers;

    @Option(
            names = "--retry",
            description = "Take up the undecided cases again, and with --prove those that hold below the window.")
    private boolean retries;

    @Option(names = "--prove", description = "Try to prove each case that holds below the window.")
    private boolean proves;

    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description = "Run on Apache Spark, as in local[2] or spark://HOST:7077.")
    private String master;

    private final Console console;
    private final Map<Link, Path> links = new LinkedHashMap<>();

    public SweepCommand(Console console) {
        this.console = console;
    }

    @Override
    public Status run() {
        Window window = below == null ? Window.DEFAULT : Options.window(below);
        Sweep.Settings settings = new Sweep.Settings(window, Options.timeout(timeout), proves);
        OptionalInt most = most();
        List<String> expression = List.of(words.expression());
        Path file = Destination.writable(output);
        Optional<Spark> spark = Optional.ofNullable(master).map(any -> Spark.find());
        Frontend frontend = Frontend.following(links);
        Optional<Program> program = words.compile(frontend, expression, console);
        if (program.isEmpty()) {
            return Status.INVALID;
        }
        Destination.spare(output, frontend.filesOf(program.get()));
        try (Interruption interruption = new Interruption()) {
            SweepRun run = new SweepRun(
                    new Sweep(program.get(), settings), file, retries, console.progress(), interruption::hasCome);
            Workers chosen = spark.map(found -> found.workers(
                            master,
                            most,
                            folder -> Parcel.pack(run, expression.get(0), words.fileBeside(expression), links, folder)))
                    .orElseGet(
                            () -> Workers.local(most.orElse(Runtime.getRuntime().availableProcessors())));
            return sweep(run, chosen);
        } catch (SweepProblem problem) {
            problem.diagnostic()
                    .ifPresentOrElse(
                            console::diagnose, () -> console.refuse(new Refusal(problem.code(), problem.getMessage())));
            return Status.INVALID;
        }
    }

    private OptionalInt most() {
        Optional<Int> count = Options.count("--workers", workers);
        if (master == null
                && count.filter(given -> given.compareTo(Int.of(MOST_THREADS)) > 0)
                        .isPresent()) {
            throw new Refusal("usage", "--workers takes at most " + MOST_THREADS + " on one machine");
        }
        return count.stream()
                .mapToInt(given -> (int) given.min(Int.of(Integer.MAX_VALUE)).toLong())
                .findFirst();
    }

    private Status sweep(SweepRun run, Workers chosen) {
        try {
            return report(run.run(chosen));
        } catch (CancellationException stopped) {
            console.note("stopped: the records so far are in " + output + ", and the same command goes on from them");
        } catch (LimitReached limit) {
            console.note("undecided: in a domain of the sweep, " + limit.getMessage());
        }
        return Status.UNDECIDED;
    }

    private Status report(SweepRun.Summary summary) {
        Tally tally = summary.tally();
        long open = tally.count(CaseState.UNDECIDED) + (proves ? tally.count(CaseState.HOLDS_BELOW) : 0);
        if (!retries && summary.kept() > 0 && open > 0) {
            console.note(
                    "note: the records from before are kept as they are; --retry takes up those that are still open");
        }
        for (Row row : summary.firsts()) {
            String sort = row.state() == CaseState.FAILS ? "failure" : "error";
            console.print(Channel.plain("first " + sort + ", for " + row.title() + ": " + row.details()) + "\n");
        }
        String earlier = summary.kept() == 0 ? "" : String.format(Locale.ROOT, " (%,d from before)", summary.kept());
        console.print(Channel.plain(String.format(
                        Locale.ROOT,
                        "%,d case%s in %s%s%s",
                        tally.records(),
                        tally.records() == 1 ? "" : "s",
                        output,
                        earlier,
                        tally.records() == 0 ? "" : ": " + tally))
                + "\n");
        if (tally.count(CaseState.ERROR) > 0) {
            return Status.INVALID;
        }
        return tally.count(CaseState.FAILS) > 0
                ? Status.FAILS
                : tally.count(CaseState.UNDECIDED) > 0 ? Status.UNDECIDED : Status.HOLDS;
    }
}
