package sudoku.adapters.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import sudoku.adapters.format.InputFormat;
import sudoku.application.CheckSudoku;
import sudoku.application.GradeAnswers;
import sudoku.application.Outcome;
import sudoku.application.RefusedException;

/** One run of the {@code sudoku} command, on one thread. A failure ends in a line and a status, never a trace. */
public final class Cli {
    static final int PASSED = 0;
    static final int FAILED = 1;
    static final int ERROR = 2;

    /** What a shell reports for any program whose reader has gone. */
    static final int CLOSED_PIPE = 141;

    private final Terminal terminal;

    /** Only the one that is run is built, since building all would slow every start. */
    private final Map<String, Supplier<CommandSpec>> commands = new LinkedHashMap<>();

    /** On the process's standard streams. An input that none of the formats recognises is read as text. */
    public Cli(CheckSudoku checkSudoku, GradeAnswers gradeAnswers, Collection<InputFormat> formats) {
        this(checkSudoku, gradeAnswers, List.copyOf(formats), Terminal.ofProcess());
    }

    Cli(CheckSudoku checkSudoku, GradeAnswers gradeAnswers, List<InputFormat> formats, Terminal terminal) {
        this.terminal = terminal;
        commands.put("check", () -> withHelp(new CheckCommand(checkSudoku, formats, terminal).spec));
        commands.put("grade", () -> withHelp(new GradeCommand(gradeAnswers, formats, terminal).spec));
    }

    /** Adds a subcommand that wraps a {@code Callable} of its exit status. An {@link IOException} is shown as it is. */
    public Cli with(CommandSpec subcommand) {
        withHelp(subcommand);
        commands.put(subcommand.name(), () -> subcommand);
        return this;
    }

    /** Returns the exit status: 0 if all passed, 1 if a board failed, 2 for an error, and 141 for a closed pipe. */
    public int run(String... args) {
        try {
            return dispatch(commandLine(args).parseArgs(args));
        } catch (ParameterException mistake) {
            String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
            terminal.error(mistake.getMessage() + "; see '" + command + " --help'");
        } catch (UncheckedIOException writing) {
            if (Terminal.isClosedPipe(writing)) {
                return CLOSED_PIPE;
            }
            terminal.error("cannot write the results: " + Terminal.reason(writing));
        } catch (RefusedException | IOException expected) {
            terminal.error(String.valueOf(expected.getMessage()));
        } catch (Exception | Error unexpected) {
            terminal.error("internal error: " + unexpected);
        }
        return ERROR;
    }

    /** The script that makes bash complete this command. */
    public String bashCompletion() {
        // picocli turns off the shell's own completion of file names, which operands and --puzzle need.
        return AutoComplete.bash("sudoku", commandLine()).replace("compopt +o default", "compopt -o default");
    }

    static int status(Outcome outcome) {
        return switch (outcome) {
            case PASSED -> PASSED;
            case FAILED -> FAILED;
            case TROUBLED -> ERROR;
        };
    }

    private int dispatch(ParseResult parsed) throws Exception {
        if (CommandLine.printHelpIfRequested(parsed)) {
            return PASSED;
        }
        if (!parsed.hasSubcommand()) {
            terminal.usage(parsed.commandSpec());
            return ERROR;
        }
        CommandSpec command = parsed.subcommand().commandSpec();
        try {
            return (Integer) ((Callable<?>) command.userObject()).call();
        } catch (Operands.NoneGiven none) {
            terminal.usage(command);
            return ERROR;
        }
    }

    private CommandLine commandLine(String... args) {
        CommandSpec root = withHelp(Usage.ofRoot());
        for (String name : args.length > 0 && commands.containsKey(args[0]) ? Set.of(args[0]) : commands.keySet()) {
            root.addSubcommand(name, requireNonNull(commands.get(name)).get());
        }
        return new CommandLine(root)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setOut(new PrintWriter(new OutputStreamWriter(terminal.out(), UTF_8), true))
                .setColorScheme(CommandLine.Help.defaultColorScheme(terminal.colour() ? Ansi.ON : Ansi.OFF));
    }

    private static CommandSpec withHelp(CommandSpec command) {
        command.usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(100)
                .longOptionsMaxWidth(26);
        return command.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    }
}
