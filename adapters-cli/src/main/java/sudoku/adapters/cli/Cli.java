package sudoku.adapters.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.read.InputException;
import sudoku.adapters.format.run.Run;
import sudoku.application.CheckSudoku;
import sudoku.application.GradeAnswers;

/** One run of the {@code sudoku} command, on one thread. A failure ends in a line and a status, never a trace. */
public final class Cli {
    static final int PASSED = 0;
    static final int FAILED = 1;
    static final int ERROR = 2;

    /** What a shell reports for any program whose reader has gone. */
    static final int CLOSED_PIPE = 141;

    private final Terminal terminal;
    private final CommandSpec root = withHelp(CommandSpec.create().name("sudoku"));

    /** On the process's standard streams. An input that none of the formats recognises is read as text. */
    public Cli(CheckSudoku checkSudoku, GradeAnswers gradeAnswers, Collection<InputFormat> formats) {
        this(checkSudoku, gradeAnswers, List.copyOf(formats), Terminal.ofProcess());
    }

    Cli(CheckSudoku checkSudoku, GradeAnswers gradeAnswers, List<InputFormat> formats, Terminal terminal) {
        this.terminal = terminal;
        root.version("sudoku " + Cli.class.getPackage().getImplementationVersion());
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
        root.usageMessage()
                .description("Checks Sudoku boards, and says which rows, columns and boxes are wrong, and where.")
                .footerHeading("%nExamples:%n")
                .footer("  sudoku check board.txt", "  sudoku grade replies.jsonl", "  sudoku check --help");
        RunCommand check = new RunCommand(options -> Run.checking(checkSudoku, formats, options), terminal);
        RunCommand grade = new RunCommand(options -> Run.grading(gradeAnswers, formats, options), terminal);
        root.addSubcommand("check", withHelp(Usage.ofCheck(check.spec(), formats)));
        root.addSubcommand("grade", withHelp(Usage.ofGrade(grade.spec(), formats)));
    }

    /** Adds a subcommand that wraps a {@code Callable} of its exit status. An {@link IOException} is shown as it is. */
    public Cli with(CommandSpec subcommand) {
        root.addSubcommand(subcommand.name(), withHelp(subcommand));
        return this;
    }

    /** Returns the exit status: 0 if all passed, 1 if a board failed, 2 for an error, and 141 for a closed pipe. */
    public int run(String... args) {
        try {
            return dispatch(commandLine().parseArgs(args));
        } catch (ParameterException mistake) {
            String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
            terminal.error(mistake.getMessage() + "; see '" + command + " --help'");
        } catch (UncheckedIOException writing) {
            if (Terminal.isClosedPipe(writing)) {
                return CLOSED_PIPE;
            }
            terminal.error("cannot write the results: " + Terminal.reason(writing));
        } catch (InputException | IOException expected) {
            terminal.error(String.valueOf(expected.getMessage()));
        } catch (Exception | Error unexpected) {
            terminal.error("internal error: " + unexpected);
        }
        return ERROR;
    }

    /** The script that makes bash complete this command. */
    public String bashCompletion() {
        return AutoComplete.bash(root.name(), commandLine());
    }

    private int dispatch(ParseResult parsed) throws Exception {
        if (CommandLine.printHelpIfRequested(parsed)) {
            return PASSED;
        }
        if (!parsed.hasSubcommand()) {
            terminal.usage(root);
            return ERROR;
        }
        return (Integer) ((Callable<?>) parsed.subcommand().commandSpec().userObject()).call();
    }

    private CommandLine commandLine() {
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
