package sudoku.adapters.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import sudoku.application.CheckSudoku;

/** The {@code sudoku} command. It ends every failure with one line and a status, never a trace. For one thread. */
public final class Cli {
    static final int PASSED = 0;
    static final int FAILED = 1;
    static final int ERROR = 2;

    /** What a shell reports for any program whose reader has gone. */
    static final int CLOSED_PIPE = 141;

    private final CheckSudoku checkSudoku;
    private final Terminal terminal;

    Cli(CheckSudoku checkSudoku, Terminal terminal) {
        this.checkSudoku = checkSudoku;
        this.terminal = terminal;
    }

    /**
     * The command, ready to {@link CommandLine#execute execute}.
     *
     * @param others subcommands to offer beside {@code check}; the message of what one throws is shown, with status 2
     */
    public CommandLine commandLine(List<CommandSpec> others) {
        CommandSpec root = withHelp(CommandSpec.create().name("sudoku"));
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
        root.versionProvider(
                () -> new String[] {"sudoku " + Cli.class.getPackage().getImplementationVersion()});
        root.usageMessage()
                .description("Checks Sudoku boards, and says which rows, columns and boxes are wrong, and where.")
                .footerHeading("%nExamples:%n")
                .footer("  sudoku check board.txt", "  sudoku check --help");
        root.addSubcommand("check", withHelp(new CheckCommand(checkSudoku, terminal).spec()));
        others.forEach(other -> root.addSubcommand(other.name(), withHelp(other)));

        return new CommandLine(root)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setOut(new PrintWriter(new OutputStreamWriter(terminal.out(), UTF_8), true))
                .setColorScheme(CommandLine.Help.defaultColorScheme(terminal.colour() ? Ansi.ON : Ansi.OFF))
                .setParameterExceptionHandler((mistake, args) -> usageError(mistake))
                .setExecutionStrategy(this::execute);
    }

    private int execute(CommandLine.ParseResult parsed) {
        try {
            if (!parsed.hasSubcommand() && !parsed.isUsageHelpRequested() && !parsed.isVersionHelpRequested()) {
                terminal.usage(parsed.commandSpec());
                return ERROR;
            }
            return new CommandLine.RunLast().execute(parsed);
        } catch (CommandLine.ExecutionException wrapped) {
            return failure(wrapped.getCause() != null ? wrapped.getCause() : wrapped);
        } catch (VirtualMachineError exhausted) {
            return failure(exhausted);
        }
    }

    private int failure(Throwable failure) {
        if (failure instanceof UncheckedIOException writing) {
            if (Terminal.isClosedPipe(writing)) {
                return CLOSED_PIPE;
            }
            terminal.error("cannot write the results: " + writing.getMessage());
        } else {
            terminal.error(failure.getMessage() != null ? failure.getMessage() : failure.toString());
        }
        return ERROR;
    }

    private int usageError(ParameterException mistake) {
        terminal.error(String.valueOf(mistake.getMessage()));
        terminal.error("see '" + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help'");
        return ERROR;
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
