package org.greedy.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.greedy.cli.commands.Action;
import org.greedy.cli.commands.CheckCommand;
import org.greedy.cli.commands.ClassPathCommand;
import org.greedy.cli.commands.CompletionCommand;
import org.greedy.cli.commands.ConsoleCommand;
import org.greedy.cli.commands.EvalCommand;
import org.greedy.cli.commands.FormatCommand;
import org.greedy.cli.commands.GenerateCommand;
import org.greedy.cli.commands.IdeCommand;
import org.greedy.cli.commands.PlotCommand;
import org.greedy.cli.commands.ServerCommand;
import org.greedy.cli.commands.Subject;
import org.greedy.cli.commands.SweepCommand;
import org.greedy.cli.commands.TableCommand;
import org.greedy.cli.commands.VerifyCommand;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Heap;
import org.greedy.cli.io.Outputs;
import org.greedy.cli.io.Refusal;
import org.greedy.cli.io.Status;
import org.greedy.dsl.source.DeepStack;
import org.greedy.dsl.source.FileProblems;
import org.greedy.dsl.source.Spelling;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads the command line and runs one command. Whatever goes wrong ends as a message and a status. */
@Command(
        name = "greedy",
        description = "A workbench for greedy algebras, latin squares and impartial games.",
        mixinStandardHelpOptions = true,
        versionProvider = GreedyCommand.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:every check holds, for good or below its window",
            "1:a check fails",
            "2:invalid input or usage",
            "3:nothing fails, but something is undecided"
        })
public final class GreedyCommand {
    private static final List<String> COMMANDS = List.of(
            "check",
            "verify",
            "eval",
            "sweep",
            "console",
            "table",
            "plot",
            "generate",
            "classpath",
            "fmt",
            "lsp",
            "ide",
            "completion");

    private GreedyCommand() {}

    /** Whether Xtext is worth starting while the command line is still being read. */
    static boolean needsLanguage(String[] arguments) {
        return arguments.length > 0
                && COMMANDS.contains(arguments[0])
                && !List.of("classpath", "ide", "completion").contains(arguments[0])
                && Collections.disjoint(List.of(arguments), List.of("--help", "-h", "--version", "-V"));
    }

    public static int run(Console console, String... arguments) {
        try {
            return dispatch(console, arguments);
        } catch (UncheckedIOException failure) {
            // Not even the message could be written, so only the status is left to tell.
            return Outputs.isClosedPipe(failure.getCause()) ? Status.PIPE_CLOSED : Status.INVALID.code();
        }
    }

    private static CommandLine command(String name, Console console) {
        return switch (name) {
            case "check" -> new CommandLine(new CheckCommand(console));
            case "verify" -> new CommandLine(new VerifyCommand(console));
            case "eval" -> new CommandLine(new EvalCommand(console)).setUnmatchedOptionsArePositionalParams(true);
            case "sweep" -> new CommandLine(new SweepCommand(console)).setUnmatchedOptionsArePositionalParams(true);
            case "console" -> new CommandLine(new ConsoleCommand(console));
            case "table" -> new CommandLine(new TableCommand(console));
            case "plot" -> new CommandLine(new PlotCommand(console));
            case "generate" -> new CommandLine(new GenerateCommand(console));
            case "classpath" -> new CommandLine(new ClassPathCommand(console));
            case "fmt" -> new CommandLine(new FormatCommand(console));
            case "lsp" -> new CommandLine(new ServerCommand(console));
            case "ide" -> new CommandLine(new IdeCommand(console));
            default -> new CommandLine(new CompletionCommand(console));
        };
    }

    private static int dispatch(Console console, String[] arguments) {
        CommandLine line = new CommandLine(new GreedyCommand());
        // Describing a command takes time, which a busy start-up spends only on the one that runs.
        for (String name : needsLanguage(arguments) ? List.of(arguments[0]) : COMMANDS) {
            line.addSubcommand(command(name, console));
        }
        StringWriter help = new StringWriter();
        line.setOut(new PrintWriter(help)).setExpandAtFiles(false);
        line.setColorScheme(CommandLine.Help.defaultColorScheme(
                console.out().hasColour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF));
        try {
            Stream.of(arguments).forEach(GreedyCommand::requireDecoded);
            CommandLine.ParseResult parsed = line.parseArgs(arguments);
            if (CommandLine.printHelpIfRequested(parsed)) {
                line.getOut().flush();
                console.print(help.toString());
                return Status.HOLDS.code();
            }
            if (!parsed.hasSubcommand()) {
                console.err().write(line.getUsageMessage(CommandLine.Help.Ansi.OFF));
                return Status.INVALID.code();
            }
            Action action = (Action) parsed.subcommand().commandSpec().userObject();
            return DeepStack.call(action::run).code();
        } catch (ParameterException mistake) {
            return console.refuse(new Refusal("usage", explain(mistake))).code();
        } catch (Refusal refusal) {
            return console.refuse(refusal).code();
        } catch (RuntimeException | Error problem) {
            return survive(console, problem);
        } finally {
            console.finish();
        }
    }

    /** Java has decoded the arguments by the locale, and put this sign for each byte that did not fit. */
    private static void requireDecoded(String argument) {
        if (argument.indexOf('\uFFFD') >= 0) {
            throw new Refusal(
                    "usage",
                    "a character of '" + argument + "' was lost, since the locale has another encoding or is not"
                            + " installed; write it in UTF-8 and set LC_ALL=C.UTF-8");
        }
    }

    private static int survive(Console console, Throwable problem) {
        if (problem instanceof UncheckedIOException failure) {
            String reason = FileProblems.describe(failure.getCause());
            return Outputs.isClosedPipe(failure.getCause())
                    ? Status.PIPE_CLOSED
                    : console.refuse(new Refusal("cannot-write", "cannot write the output: " + reason))
                            .code();
        }
        if (Heap.ranOut(problem)) {
            console.note("undecided: " + Heap.FULL);
            return Status.UNDECIDED.code();
        }
        if (System.getenv("GREEDY_DEBUG") != null) {
            problem.printStackTrace();
        }
        String message =
                "Greedy has a fault of its own; please report it with your input. GREEDY_DEBUG=1 shows where it is";
        return console.refuse(new Refusal("internal", message)).code();
    }

    private static String explain(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        String more = "; see " + command.getCommandSpec().qualifiedName() + " --help";
        if (!(mistake instanceof UnmatchedArgumentException unmatched)) {
            String message = mistake.getMessage();
            return Character.toLowerCase(message.charAt(0)) + message.substring(1) + more;
        }
        String word = unmatched.getUnmatched().get(0);
        if (word.startsWith("-")) {
            return Subject.unknownOption(word, command.getCommandSpec());
        }
        if (command.getParent() != null) {
            return "'" + word + "' is one argument too many; put quotes around an expression" + more;
        }
        String hint = Spelling.hint(word, COMMANDS);
        return "unknown command '" + word + "'"
                + (hint.isEmpty() ? "; the commands are " + String.join(", ", COMMANDS) : hint);
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() throws IOException {
            try (InputStream in = Version.class.getResourceAsStream("version.txt")) {
                return new String[] {"greedy " + new String(in.readAllBytes(), StandardCharsets.UTF_8).strip()};
            }
        }
    }
}
