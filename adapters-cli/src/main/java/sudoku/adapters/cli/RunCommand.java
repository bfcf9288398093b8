package sudoku.adapters.cli;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import sudoku.adapters.format.read.CheckOptions;
import sudoku.adapters.format.read.InputException;
import sudoku.adapters.format.run.Run;

/**
 * {@code sudoku check} or {@code sudoku grade}, which differ in their options and their port alone. An input that
 * cannot be read is reported, and the others are still read.
 */
final class RunCommand implements Callable<Integer> {
    private final Function<Map<String, String>, Run> useCase;
    private final Terminal terminal;
    private final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);
    private boolean troubled;

    private RunCommand(Function<Map<String, String>, Run> useCase, Terminal terminal) {
        this.useCase = useCase;
        this.terminal = terminal;
    }

    /** A command that has no options yet. */
    static CommandSpec of(Function<Map<String, String>, Run> useCase, Terminal terminal) {
        return new RunCommand(useCase, terminal).spec;
    }

    @Override
    public Integer call() throws IOException {
        Map<String, String> given = givenOptions();
        CheckOptions options = CheckOptions.parse(given);
        try (Run run = useCase.apply(given)) {
            List<String> named = spec.positionalParameters().get(0).getValue();
            if (named == null && terminal.inIsTerminal()) {
                terminal.usage(spec);
                return Cli.ERROR;
            }
            List<Operand> operands = (named == null ? List.of("-") : named)
                    .stream().map(text -> Operand.of(text, options, terminal)).toList();
            String puzzle = given.get("puzzle");
            Run.Outcome outcome = puzzle == null
                    ? readAll(run, operands)
                    : readAnswers(run, operands, Operand.of(puzzle, options, terminal));
            return switch (troubled ? Run.Outcome.TROUBLED : outcome) {
                case PASSED -> Cli.PASSED;
                case FAILED -> Cli.FAILED;
                case TROUBLED -> Cli.ERROR;
            };
        }
    }

    private Run.Outcome readAnswers(Run run, List<Operand> answers, Operand puzzle) throws IOException {
        if (puzzle.isStandardInput() && answers.stream().anyMatch(Operand::isStandardInput)) {
            throw new InputException("standard input cannot hold both the puzzles and the answers");
        }
        try (InputStream in = aboutPuzzles(puzzle, puzzle::open)) {
            aboutPuzzles(puzzle, () -> run.readPuzzles(in));
            Run.Outcome outcome = readAll(run, answers);
            aboutPuzzles(puzzle, () -> run.requireNoPuzzleLeft(() -> false));
            return outcome;
        }
    }

    /** Says of a mistake in this step that it is in the puzzles. */
    private static <T> T aboutPuzzles(Operand puzzle, Supplier<T> step) {
        try {
            return step.get();
        } catch (InputException e) {
            throw new InputException("--puzzle " + puzzle.name() + ": " + e.getMessage());
        }
    }

    private Run.Outcome readAll(Run run, List<Operand> operands) {
        try (ProgressBar progress = ProgressBar.on(terminal, operands)) {
            run.writeTo(new Run.Destination(
                    terminal.out(), terminal.colour(), terminal::error, progress::count, false, () -> false));
            for (Operand operand : operands) {
                try (InputStream in = progress.watch(operand.open())) {
                    run.open(operand.name(), in).run();
                } catch (InputException | IOException e) {
                    troubled = true;
                    terminal.error(operand.name() + ": " + e.getMessage());
                    run.loseInput();
                }
            }
        }
        return run.finish();
    }

    /** By the names that HTTP uses too, with the text of a regions file in place of its name. */
    private Map<String, String> givenOptions() throws IOException {
        Map<String, String> given = new HashMap<>();
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            Object value = option.getValue();
            given.put(option.longestName().substring(2), String.valueOf(value));
        }
        String regions = given.get("regions");
        if (regions != null) {
            given.put("regions", Operand.textOfRegions(regions));
        }
        return given;
    }
}
